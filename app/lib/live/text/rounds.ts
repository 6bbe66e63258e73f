import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import type { TournamentView } from '$protocol/view.ts';
import { isElimination } from '$view/plan.ts';
import { stageName } from './stages.ts';

/** Returns how many Rounds come before the first of the bracket. */
export const roundsBeforeBracket = (view: TournamentView): number =>
  view.rounds.filter(({ phase }) => !isElimination(view, phase)).length;

/** Names a started Round, such as "Round 3" or "Semifinals", or what a player's Match in it is. */
export function roundName(live: LiveTournament, round: number, subject?: ParticipantId): string {
  const { view, player, overview } = live;
  const index = round - roundsBeforeBracket(view) - 1;
  const stage = (player?.id === subject && player?.stages[index]) || overview.stages[index];
  if (stage) return stageName(stage, view.settings.tableSize);
  const isCut = view.rounds[round - 1]?.stage === 'cut';
  return isCut ? m.stage_cut_round({ round: index + 1 }) : m.round_n({ round });
}

/** Names the latest Round, such as "Round 3 of 5" or "Semifinals". */
export function latestRoundName(live: LiveTournament, subject?: ParticipantId): string {
  const round = live.view.rounds.length;
  if (round > roundsBeforeBracket(live.view)) return roundName(live, round, subject);
  const own = (live.player?.id === subject && live.player?.lastRound) || 0;
  const total = own >= round ? own : live.overview.plannedRounds;
  return m.round_n_of({ round, total: Math.max(round, total) });
}
