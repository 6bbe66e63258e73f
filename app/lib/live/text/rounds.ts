import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { plannedRounds } from '$view/lengths.ts';
import type { TournamentView } from '$protocol/view.ts';
import { isElimination } from '$view/plan.ts';

/**
 * Returns how many Rounds the bracket's Round `stage`, from 0, is meant to have after it. It goes
 * by its size, because a double loss can take the later Rounds away.
 */
export function roundsAfter(live: LiveTournament, stage: number): number {
  const slots = live.brief?.bracketSlots?.[stage] ?? live.bracket?.rounds[stage]?.slots.length ?? 1;
  let after = 0;
  while (live.view.settings.tableSize ** after < slots) after++;
  return after;
}

/** Returns the name of an elimination Round with `after` more to be played. */
export function knockoutName(after: number, tableSize: number): string {
  const name = [m.final, m.semifinals, m.quarterfinals][after];
  return name?.() ?? m.last_n({ count: tableSize ** (after + 1) });
}

export const stageName = (live: LiveTournament, stage: number): string =>
  knockoutName(roundsAfter(live, stage), live.view.settings.tableSize);

/** Returns how many Rounds come before the first of the bracket. */
export const roundsBeforeBracket = (view: TournamentView): number =>
  view.rounds.filter(({ phase }) => !isElimination(view, phase)).length;

/** Names a started Round, such as "Round 3" or "Semifinals". */
export function roundName(live: LiveTournament, round: number): string {
  const stage = round - roundsBeforeBracket(live.view) - 1;
  return stage >= 0 && (live.brief?.bracketSlots ?? live.bracket)
    ? stageName(live, stage)
    : m.round_n({ round });
}

/** Names the latest Round, such as "Round 3 of 5" or "Semifinals". */
export function latestRoundName(live: LiveTournament): string {
  const round = live.view.rounds.length;
  return round > roundsBeforeBracket(live.view)
    ? roundName(live, round)
    : m.round_n_of({ round, total: Math.max(round, plannedRounds(live.view)) });
}
