// This runs for each of a hall's players at a Round's start, so it searches no list of the field.
// What it needs of one is indexed once, with `memoize`.
import type { ParticipantId, Standing } from '../../../engine/index.ts';
import type { ParticipantView, RoundView, TournamentView } from '../../protocol/view.ts';
import type { DraftSeat, OwnStanding, Place, PlayerView } from '../../protocol/views.ts';
import { draftSeatOf, LARGEST_DRAWN_POD } from '../view/drafts.ts';
import { byId } from '../view/lookups.ts';
import { memoize } from '../view/memoize.ts';
import { displayNames } from '../view/names.ts';
import { currentPhase, hasBracket } from '../view/plan.ts';
import { callsIn, roundInPlay, roundsIn } from '../view/progress.ts';
import { settledStandings } from '../view/ranks.ts';
import { sectionsOf } from '../view/sections.ts';
import { earlyEnds } from '../view/short-pools.ts';
import { pauseOf } from '../view/situation.ts';
import { ownStages } from '../view/stages.ts';
import { derivedOf } from './derived.ts';
import { gateFor, needsOf } from './gate.ts';

/** Ids are numbers, so V8 keeps such a record as an array, which is much quicker than a Map. */
type ByPlayer<Value> = Partial<Record<ParticipantId, Value>>;

// What has not changed must stay the same object, or it is compared field by field.
const NO_STAGES: PlayerView['stages'] = [];
const NO_NAMES: PlayerView['names'] = {};

const placesIn = memoize(({ matches, byes, losses = [] }: RoundView) => {
  const places: ByPlayer<Place> = {};
  for (const match of matches) for (const id of match.seats) places[id] = match;
  for (const id of byes) places[id] = 'bye';
  for (const id of losses) places[id] = 'loss';
  return places;
});

const knownStandings = new WeakMap<Standing[], Map<ParticipantId, OwnStanding>>();

/** Each player is ranked within their Division and group. The rows outlast a Result, and so does this. */
function ownStandings(view: TournamentView): Map<ParticipantId, OwnStanding> {
  const settled = view.rounds.length > 0 ? settledStandings(view) : [];
  const known = knownStandings.get(settled) ?? new Map<ParticipantId, OwnStanding>();
  if (known.size > 0) return known;
  for (const { rows } of sectionsOf(view, settled)) {
    for (const { id, rank, points, wins, losses, draws } of rows)
      known.set(id, { rank, among: rows.length, points, wins, losses, draws });
  }
  knownStandings.set(settled, known);
  return known;
}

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

const lookupsIn = memoize((view: TournamentView) => ({
  rounds: view.rounds.map(placesIn),
  standings: ownStandings(view),
  stages: stagesIn(view),
  callPlaces: new Map(callsIn(view).map(({ id }, index) => [id, index + 1])),
}));

function namesOf(view: TournamentView, ids: ParticipantId[]): Pick<PlayerView, 'people' | 'names'> {
  const { listed, otherNames } = peopleIn(view.participants);
  const people: PlayerView['people'] = [];
  let names = NO_NAMES;
  for (const id of ids) {
    const person = listed[id];
    if (!person || people.includes(person)) continue;
    people.push(person);
    if (otherNames[id]) names = { ...names, [id]: otherNames[id] };
  }
  return { people, names };
}

function ownSeat(view: TournamentView, id: ParticipantId): DraftSeat | null {
  const seat = draftSeatOf(view, id);
  if (!seat || byId(view.participants).get(id)!.dropped) return null;
  return seat.drafters.length > LARGEST_DRAWN_POD ? { ...seat, drafters: [] } : seat;
}

/** It reads only the view, so it can hold no secret. Returns null for somebody who is not listed. */
export function playerViewOf(view: TournamentView, id: ParticipantId): PlayerView | null {
  if (!byId(view.participants).has(id)) return null;
  const { rounds, standings, stages, callPlaces } = lookupsIn(view);
  const places = rounds.map((round) => round[id] ?? null);
  const latest = places.at(-1);
  const match = roundInPlay(view) && typeof latest === 'object' ? latest : null;
  // Whoever else a field of this view names belongs in this list.
  const named = [id];
  for (const place of places) if (typeof place === 'object' && place) named.push(...place.seats);
  const draftSeat = ownSeat(view, id);
  named.push(...(draftSeat?.drafters ?? []));
  const { people, names } = namesOf(view, named);
  const standing = standings.get(id) ?? null;
  return {
    id,
    places,
    stages: stages.get(id) ?? NO_STAGES,
    lastRound: earlyEnds(view).get(id) ?? null,
    people,
    names,
    pause: match ? null : pauseOf(derivedOf(view), id),
    standing,
    draftSeat,
    gate: gateFor(view, id),
    needs: needsOf(view, id, standing?.points ?? 0, latest ?? null),
    callPlace: (match && callPlaces.get(match.id)) ?? 0,
  };
}
