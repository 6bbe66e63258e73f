import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import type { TournamentView } from '$protocol/view.ts';
import { isElimination } from '$view/plan.ts';
import { roundTitle } from './stages.ts';

/** Returns how many Rounds come before the first of the bracket. */
export const roundsBeforeBracket = (view: TournamentView): number =>
  view.rounds.filter(({ phase }) => !isElimination(view, phase)).length;

/** Names a started Round, such as "Round 3" or "Semifinals", or what a player's Match in it is. */
export function roundName(live: LiveTournament, round: number, subject?: ParticipantId): string {
  const { view, player, overview } = live;
  const index = round - roundsBeforeBracket(view) - 1;
  const stage = (player?.id === subject && player?.stages[index]) || overview.stages[index] || null;
  const cutRound = view.rounds[round - 1]?.stage === 'cut' ? index + 1 : 0;
  return roundTitle({ round, stage, cutRound, tableSize: view.settings.tableSize });
}

/** Names the latest Round, such as "Round 3 of 5" or "Semifinals". */
export function latestRoundName(live: LiveTournament, subject?: ParticipantId): string {
  const round = live.view.rounds.length;
  if (round > roundsBeforeBracket(live.view)) return roundName(live, round, subject);
  const own = (live.player?.id === subject && live.player?.lastRound) || 0;
  const total = own >= round ? own : live.overview.plannedRounds;
  return m.round_n_of({ round, total: Math.max(round, total) });
}
