// Writes a view into the room's schema. What is the same object as before is not looked at, so the
// work for a Result hardly grows with the Tournament.
import { isReseating, packChange, packMatches, RADIX } from '../protocol/packing.ts';
import { RoundState, type RoomState } from '../protocol/room-state.ts';
import type { ParticipantView, RoundView, TournamentView } from '../protocol/view.ts';

function syncParticipants(
  state: RoomState,
  before: ParticipantView[],
  after: ParticipantView[],
): void {
  const earlier = new Map(before.map((participant) => [participant.id, participant]));
  for (const participant of after) {
    const { id, ...rest } = participant;
    if (earlier.get(id) !== participant) state.participants.set(id, JSON.stringify(rest));
    earlier.delete(id);
  }
  for (const id of earlier.keys()) state.participants.delete(id);
}

function syncRound(state: RoundState, before: RoundView | undefined, after: RoundView): void {
  const { matches, ...facts } = after;
  state.facts = JSON.stringify(facts);
  if (before?.status !== after.status || before.matches.length !== matches.length) {
    state.packed = packMatches(matches);
    state.changes.clear();
    return;
  }
  matches.forEach((match, i) => {
    const earlier = before.matches[i]!;
    if (match === earlier) return;
    const key = i.toString(RADIX);
    const hasMoved =
      match.id !== earlier.id || match.table !== earlier.table || match.seats !== earlier.seats;
    state.changes.set(key, packChange(match, hasMoved || isReseating(state.changes.get(key))));
  });
}

export function syncView(
  state: RoomState,
  before: TournamentView | undefined,
  after: TournamentView,
): void {
  const { version, participants, rounds, ...facts } = after;
  state.version = version;
  for (const [key, value] of Object.entries(facts)) {
    if (value !== before?.[key as keyof typeof facts]) state.facts.set(key, JSON.stringify(value));
  }
  if (participants !== before?.participants) {
    syncParticipants(state, before?.participants ?? [], participants);
  }

  while (state.rounds.length > rounds.length) state.rounds.pop();
  rounds.forEach((round, i) => {
    if (round === before?.rounds[i]) return;
    const roundState = state.rounds[i] ?? new RoundState();
    syncRound(roundState, before?.rounds[i], round);
    if (i === state.rounds.length) state.rounds.push(roundState);
  });
}
