// This runs for each of a hall's players at a Round's start, so it searches no list of the field.
// It runs again only for those whom `playersTouched` names, so that function must know of all that
// is read here.
import type { ParticipantId } from '../../../engine/index.ts';
import type { TournamentView } from '../../protocol/view.ts';
import type { DraftSeat, Place, PlayerView } from '../../protocol/views.ts';
import { draftSeatOf, LARGEST_DRAWN_POD } from '../view/drafts.ts';
import { byId } from '../view/lookups.ts';
import { memoize, memoizeBy } from '../view/memoize.ts';
import { roundInPlay } from '../view/progress.ts';
import { endedRounds } from '../view/ranks.ts';
import { pauseOf } from '../view/situation.ts';
import { derivedOf } from './derived.ts';
import { gateFor, needsOf } from './gate.ts';
import { lookupsIn, seatsAt, type ByPlayer, type PlaceOf } from './lookups.ts';

// What has not changed must stay the same object, or it is compared field by field.
const NO_STAGES: PlayerView['stages'] = [];
const NO_NAMES: PlayerView['names'] = {};

interface History {
  places: Place[];
  /** These are the ids of the player and of all whom they have met. */
  named: number[];
}

function addNamed(named: number[], ids: ParticipantId[]): void {
  for (const id of ids) if (!named.includes(Number(id))) named.push(Number(id));
}

function extended(history: History, rounds: PlaceOf[], id: ParticipantId): History {
  const places = history.places.concat(rounds.map((placeOf) => placeOf(id)));
  const named = history.named.slice();
  for (let i = history.places.length; i < places.length; i++) addNamed(named, seatsAt(places[i]));
  return { places, named };
}

/** Each player's History of the ended Rounds is kept, so that a Round's start only adds to it. */
const pastsIn = memoizeBy(
  (view: TournamentView) => [view.settings, ...view.rounds.slice(0, endedRounds(view))],
  (): ByPlayer<History> => ({}),
);

const historiesIn = memoize((view: TournamentView) => {
  const [{ rounds }, pasts, count] = [lookupsIn(view), pastsIn(view), endedRounds(view)];
  const [ended, running] = [rounds.slice(0, count), rounds.slice(count)];
  return (id: ParticipantId): History =>
    extended((pasts[id] ??= extended({ places: [], named: [Number(id)] }, ended, id)), running, id);
});

function ownSeat(view: TournamentView, id: ParticipantId): DraftSeat | null {
  const seat = draftSeatOf(view, id);
  if (!seat || byId(view.participants).get(id)!.dropped) return null;
  return seat.drafters.length > LARGEST_DRAWN_POD ? { ...seat, drafters: [] } : seat;
}

/** It reads only the view, so it can hold no secret. Returns null for somebody who is not listed. */
export function playerViewOf(view: TournamentView, id: ParticipantId): PlayerView | null {
  const { listed, otherNames, standings, stages, lastRounds, callPlaces } = lookupsIn(view);
  if (listed[id]?.id !== id) return null;
  const { places, named } = historiesIn(view)(id);
  const latest = places.at(-1);
  const match = roundInPlay(view) && typeof latest === 'object' ? latest : null;
  const draftSeat = ownSeat(view, id);
  // Whoever else a field of this view names belongs in this list.
  if (draftSeat) addNamed(named, draftSeat.drafters);
  let names = NO_NAMES;
  for (const one of named) if (otherNames[one]) names = { ...names, [one]: otherNames[one] };
  const standing = standings[id] ?? null;
  return {
    id,
    places,
    stages: stages.get(id) ?? NO_STAGES,
    lastRound: lastRounds.get(id) ?? null,
    people: named.map((one) => listed[one]).filter((person) => person !== undefined),
    names,
    pause: match ? null : pauseOf(derivedOf(view), id),
    standing,
    draftSeat,
    gate: gateFor(view, id),
    needs: needsOf(view, id, standing?.points ?? 0, latest ?? null),
    callPlace: (match && callPlaces.get(match.id)) ?? 0,
  };
}
