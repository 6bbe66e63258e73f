// This runs for each of a hall's players at a Round's start, so it searches no list of the field.
// What it needs of one is indexed once, with `memoize`.
import type { ParticipantId, Standing } from '../../../engine/index.ts';
import type { RoundView, TournamentView } from '../../protocol/view.ts';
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

const placesIn = memoize(({ matches, byes, losses = [] }: RoundView) => {
  const places = new Map<ParticipantId, Place>();
  for (const match of matches) for (const id of match.seats) places.set(id, match);
  for (const id of byes) places.set(id, 'bye');
  for (const id of losses) places.set(id, 'loss');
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

const namesIn = memoize(displayNames);

const lookupsIn = memoize((view: TournamentView) => ({
  rounds: view.rounds.map(placesIn),
  standings: ownStandings(view),
  stages: stagesIn(view),
  callPlaces: new Map(callsIn(view).map(({ id }, index) => [id, index + 1])),
}));

function namesOf(view: TournamentView, ids: ParticipantId[]): Pick<PlayerView, 'people' | 'names'> {
  const [listed, shown] = [byId(view.participants), namesIn(view.participants)];
  const people: PlayerView['people'] = [];
  const names: PlayerView['names'] = {};
  for (const id of ids) {
    const person = listed.get(id);
    if (!person || people.includes(person)) continue;
    people.push(person);
    if (shown.get(id) !== person.name) names[id] = shown.get(id)!;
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
  const places = rounds.map((round) => round.get(id) ?? null);
  const latest = places.at(-1);
  const match = roundInPlay(view) && typeof latest === 'object' ? latest : null;
  // Whoever else a field of this view names belongs in this list.
  const named = [id];
  for (const place of places) if (typeof place === 'object' && place) named.push(...place.seats);
  const draftSeat = ownSeat(view, id);
  named.push(...(draftSeat?.drafters ?? []));
  return {
    id,
    places,
    stages: stages.get(id) ?? [],
    lastRound: earlyEnds(view).get(id) ?? null,
    ...namesOf(view, named),
    pause: match ? null : pauseOf(derivedOf(view), id),
    standing: standings.get(id) ?? null,
    draftSeat,
    gate: gateFor(view, id),
    needs: needsOf(view, id, standings.get(id)?.points ?? 0, latest ?? null),
    callPlace: (match && callPlaces.get(match.id)) ?? 0,
  };
}
