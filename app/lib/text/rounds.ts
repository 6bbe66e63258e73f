import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { isKnockout, plannedRounds } from '$protocol/progress.ts';
import type { TournamentView } from '$protocol/view.ts';

/** The name of an elimination Round after which `roundsAfter` more are played. */
export function knockoutName(roundsAfter: number, tableSize: number): string {
  const name = [m.final, m.semifinals, m.quarterfinals][roundsAfter];
  return name?.() ?? m.last_n({ count: tableSize ** (roundsAfter + 1) });
}

/** How many Rounds come before the first of the bracket. */
export const roundsBeforeBracket = ({ rounds, settings }: TournamentView): number =>
  rounds.filter(({ stage }) => !isKnockout(settings, stage)).length;

/** "Round 3" or "Semifinals", for a started Round. */
export function roundName(live: LiveTournament, round: number): string {
  const inBracket = round - roundsBeforeBracket(live.view);
  const stages = inBracket > 0 && (live.brief?.bracketRounds ?? live.bracket?.rounds.length);
  return stages
    ? knockoutName(stages - inBracket, live.view.settings.tableSize)
    : m.round_n({ round });
}

/** "Round 3 of 5" or "Semifinals", for the latest Round. */
export function latestRoundName(live: LiveTournament): string {
  const round = live.view.rounds.length;
  return round > roundsBeforeBracket(live.view)
    ? roundName(live, round)
    : m.round_n_of({ round, total: Math.max(round, plannedRounds(live.view)) });
}
