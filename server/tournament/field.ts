// Who is to play the next Round.
import {
  bracket,
  cutSeeds,
  isFinished,
  listedIn,
  type Participant,
  type ParticipantId,
} from '../../engine/index.ts';
import type { Desk } from '../protocol/answers.ts';
import {
  isDrawn,
  isKnockout,
  plannedRounds,
  recordOf,
  roundsOf,
  runningRound,
} from '../protocol/progress.ts';
import type { Stage } from '../protocol/view.ts';
import { takenBack, type Entry, type Tournament } from './state.ts';

/** The stage of the Round after those started, or null if there is none to come. */
export function nextStage({ view }: Tournament): Stage | null {
  const stage = view.rounds.at(-1)?.stage;
  if (!stage) return 'swiss';
  if (isKnockout(view.settings, stage)) {
    const record = recordOf(view);
    const goesOn = runningRound(view)
      ? roundsOf(view, stage).length < (bracket(record)?.rounds.length ?? 0)
      : !isFinished(record);
    return goesOn ? stage : null;
  }
  if (view.rounds.length < plannedRounds(view)) return 'swiss';
  return view.settings.cutSize > 0 ? 'cut' : null;
}

const activeWhere = (
  { view, entries }: Tournament,
  holds: (entry: Entry) => unknown,
): ParticipantId[] =>
  view.participants
    .filter(({ id, dropped }) => !dropped && holds(entries[id]!))
    .map(({ id }) => id);

export const droppedIds = ({ view }: Tournament): Set<ParticipantId> =>
  new Set(view.participants.filter(({ dropped }) => dropped).map(({ id }) => id));

export const owesFee = ({ view }: Tournament, { paid }: Entry): boolean =>
  view.settings.fee !== null && !paid;

const sitsOutNext = ({ view }: Tournament, { sitsOut }: Entry): boolean =>
  sitsOut?.includes(view.rounds.length + 1) ?? false;

/** What the next Round holds for somebody active. `nothing` is no Match, no Bye and no loss. */
function prospectOf(tournament: Tournament, entry: Entry): 'pairing' | 'bye' | 'loss' | 'nothing' {
  if (owesFee(tournament, entry) || sitsOutNext(tournament, entry)) return 'nothing';
  return entry.assigned?.[tournament.view.rounds.length + 1] ?? 'pairing';
}

export const unpaid = (tournament: Tournament): ParticipantId[] =>
  activeWhere(tournament, (entry) => owesFee(tournament, entry));

export const sittingOut = (tournament: Tournament): ParticipantId[] =>
  activeWhere(tournament, (entry) => sitsOutNext(tournament, entry));

/** Those who get a Bye or a loss in the next Round without being paired. */
export const assigned = (tournament: Tournament, outcome: 'bye' | 'loss'): ParticipantId[] =>
  activeWhere(tournament, (entry) => prospectOf(tournament, entry) === outcome);

/** Active, but not to be paired. */
export const absent = (tournament: Tournament): ParticipantId[] =>
  activeWhere(tournament, (entry) => prospectOf(tournament, entry) !== 'pairing');

export const present = (tournament: Tournament): ParticipantId[] =>
  activeWhere(tournament, (entry) => prospectOf(tournament, entry) === 'pairing');

/** Who never paid and so never played. They must not fill a place in a small field's cut. */
function neverIn(tournament: Tournament): Set<ParticipantId> {
  const owing = new Set(unpaid(tournament));
  for (const round of tournament.view.rounds) {
    if (owing.size > 0) for (const id of listedIn(round)) owing.delete(id);
  }
  return owing;
}

/** Who played the cut's first Round before it was taken back. Losers often drop on their way out. */
export function playedInCut(tournament: Tournament): Set<ParticipantId> {
  const earlier = takenBack(tournament);
  const matches = earlier?.stage === 'cut' ? earlier.matches.filter(({ wins }) => wins) : [];
  return new Set(
    matches.flatMap(({ seats, forfeits }) => seats.filter((id) => !forfeits?.includes(id))),
  );
}

/** The list as the start of a Top cut sees it. */
function contenders(tournament: Tournament): Participant[] {
  const [out, stays] = [neverIn(tournament), playedInCut(tournament)];
  return tournament.view.participants
    .filter(({ id }) => !out.has(id))
    .map((one) => (stays.has(one.id) && !one.disqualified ? { ...one, dropped: false } : one));
}

export function seedsNow(tournament: Tournament): ParticipantId[] {
  const { view } = tournament;
  const record = { ...recordOf(view), participants: contenders(tournament) };
  return cutSeeds(record, view.settings.cutSize);
}

/** What keeps the field from being paired for a Round of this stage, if anything. */
export function obstacleTo(tournament: Tournament, stage: Stage): Desk['obstacle'] {
  const { view } = tournament;
  const unlessTwo = (count: number): Desk['obstacle'] =>
    count < 2 ? 'too-few-participants' : null;
  if (stage === 'cut' && !view.cutSeeds) {
    return unlessTwo(contenders(tournament).filter(({ dropped }) => !dropped).length);
  }
  const paired = present(tournament).length;
  if (isDrawn(view.settings, stage)) {
    return unlessTwo(paired > 0 ? paired + assigned(tournament, 'bye').length : 0);
  }
  if (view.rounds.length > 0) return null;
  return unpaid(tournament).length > 0 ? 'unpaid-in-fixed-field' : unlessTwo(paired);
}
