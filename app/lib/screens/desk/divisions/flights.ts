import { byDivision, entrantsOf, openingOf, suggestStructure, type ParticipantId } from '$engine';
import type { PhaseSettings, Settings } from '$protocol/settings.ts';
import type { TournamentView } from '$protocol/view.ts';
import { lengthOf } from '$view/lengths.ts';
import { phasesOf, planOf } from '$view/plan.ts';
import { recordOf, withOpening } from '$view/record.ts';

export interface Flight {
  ids: ParticipantId[];
  rounds: number;
}

/** Returns the first Phase's flights as they opened, or as they would open now without those `away`. */
export function flightsOf(view: TournamentView, away: ParticipantId[]): Flight[] {
  const opening = view.openings[0] ?? openingOf(recordOf(view), 0, { absent: away });
  const most = lengthOf(view.openings[0] ? view : withOpening(view, opening), 0);
  const { ruleset, tableSize, system } = view.settings;
  return (opening.pools ?? []).map((ids, index) => {
    const usual = suggestStructure({ ruleset, tableSize, system, participants: ids.length }).rounds;
    return {
      ids,
      rounds: Math.min(most, opening.poolRounds?.[index] ?? (system === 'swiss' ? most : usual)),
    };
  });
}

/** Returns the size that each Division's cut would have now. One that would have none is left out. */
export function cutsOf(
  view: TournamentView,
  away: ParticipantId[],
): Map<string | undefined, number> {
  const { entry, stage } = planOf(view.settings).at(-1)!;
  if (stage !== 'cut' || !entry || 'points' in entry) return new Map();
  const record = recordOf(view);
  // Before Round 1 the engine takes everybody on the list to attend.
  const gone = new Set(view.rounds.length === 0 ? away : []);
  const participants = record.participants.map((one) =>
    gone.has(one.id) ? { ...one, absent: true } : one,
  );
  const seeds = entrantsOf({ ...record, participants }, { ...entry, ties: false });
  const cuts = byDivision(record, seeds, (id) => id).filter(({ members }) => members.length > 1);
  return new Map(cuts.map(({ name, members }) => [name, members.length]));
}

/** Returns the Phases with the first one played in flights. */
export const inFlights = (settings: Settings): PhaseSettings[] =>
  phasesOf(settings).map((phase, index) => (index === 0 ? { ...phase, pools: 'flights' } : phase));
