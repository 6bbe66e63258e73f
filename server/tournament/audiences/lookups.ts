// This file indexes a view by player, so that no player's own view has to search the field.
import type { ParticipantId, Standing } from '../../../engine/index.ts';
import type { ParticipantView, RoundView, TournamentView } from '../../protocol/view.ts';
import type { OwnStanding, Place, PlayerView } from '../../protocol/views.ts';
import { memoize, memoizeBy } from '../view/memoize.ts';
import { displayNames } from '../view/names.ts';
import { currentPhase, hasBracket } from '../view/plan.ts';
import { callsIn, roundsIn } from '../view/progress.ts';
import { settledStandings } from '../view/ranks.ts';
import { sectionsOf } from '../view/sections.ts';
import { earlyEnds } from '../view/short-pools.ts';
import { ownStages } from '../view/stages.ts';
import { derivedOf } from './derived.ts';

/** Ids are numbers, so V8 keeps such a record as an array, which is much quicker than a Map. */
export type ByPlayer<Value> = Partial<Record<ParticipantId | number, Value>>;

export const seatsAt = (place: Place | undefined): ParticipantId[] =>
  typeof place === 'object' && place ? place.seats : [];

/** Gives each player's Match by its index. No Result changes that, so none has it worked out again. */
const seatingIn = memoizeBy(
  ({ matches, byes, losses }: RoundView) => [byes, losses, ...matches.map(({ seats }) => seats)],
  ({ matches, byes, losses = [] }) => {
    const seating: ByPlayer<number | 'bye' | 'loss'> = {};
    matches.forEach(({ seats }, index) => seats.forEach((id) => (seating[id] = index)));
    for (const id of byes) seating[id] = 'bye';
    for (const id of losses) seating[id] = 'loss';
    return seating;
  },
);

export type PlaceOf = (id: ParticipantId) => Place;

const placesIn = memoize((round: RoundView): PlaceOf => {
  const seating = seatingIn(round);
  return (id) => {
    const at = seating[id] ?? null;
    return typeof at === 'number' ? round.matches[at]! : at;
  };
});

const NO_ROWS: Standing[] = [];
const settledIn = memoize((view: TournamentView): Standing[] =>
  view.rounds.length > 0 ? settledStandings(view) : NO_ROWS,
);

/** Each player is ranked within their Division and group. The rows outlast a Result, and so does this. */
const ownStandings = memoizeBy(
  (view: TournamentView) => [settledIn(view)],
  (view) => {
    const standings: ByPlayer<OwnStanding> = {};
    for (const { rows } of sectionsOf(view, settledIn(view))) {
      for (const { id, rank, points, wins, losses, draws } of rows)
        standings[id] = { rank, among: rows.length, points, wins, losses, draws };
    }
    return standings;
  },
);

const stagesIn = (view: TournamentView): Map<ParticipantId, PlayerView['stages']> =>
  ownStages(
    hasBracket(view) ? derivedOf(view).brackets : [],
    view.settings.tableSize,
    roundsIn(view, currentPhase(view)).length,
  );

const peopleIn = memoize((participants: ParticipantView[]) => {
  const shown = displayNames(participants);
  const listed: ByPlayer<ParticipantView> = {};
  const otherNames: ByPlayer<string> = {};
  for (const person of participants) {
    const { id, name } = person;
    listed[id] = person;
    if (shown.get(id) !== name) otherNames[id] = shown.get(id);
  }
  return { listed, otherNames };
});

export const lookupsIn = memoize((view: TournamentView) => ({
  ...peopleIn(view.participants),
  rounds: view.rounds.map(placesIn),
  standings: ownStandings(view),
  stages: stagesIn(view),
  lastRounds: earlyEnds(view),
  callPlaces: new Map(callsIn(view).map(({ id }, index) => [id, index + 1])),
}));
