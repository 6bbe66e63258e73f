// Who is to play the next Round.
import { bracket, cutSeeds, isFinished, type ParticipantId } from '../../engine/index.ts';
import type { DeskPreview } from '../protocol/answers.ts';
import {
  isDrawn,
  isKnockout,
  listedIn,
  plannedRounds,
  recordOf,
  roundsOf,
  runningRound,
} from '../protocol/progress.ts';
import type { Stage } from '../protocol/view.ts';
import type { Proposal, Tables, Tournament } from './state.ts';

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

const activeIds = ({ view }: Tournament): ParticipantId[] =>
  view.participants.filter(({ dropped }) => !dropped).map(({ id }) => id);

export const droppedIds = ({ view }: Tournament): Set<ParticipantId> =>
  new Set(view.participants.filter(({ dropped }) => dropped).map(({ id }) => id));

export const unpaid = (tournament: Tournament): ParticipantId[] =>
  tournament.view.settings.fee
    ? activeIds(tournament).filter((id) => !tournament.entries[id]?.paid)
    : [];

export const sittingOut = (tournament: Tournament): ParticipantId[] =>
  activeIds(tournament).filter(
    (id) => tournament.entries[id]?.sitsOut === tournament.view.rounds.length + 1,
  );

/** With no Match, Bye or loss in the next Round. */
const leftOut = (tournament: Tournament): Set<ParticipantId> =>
  new Set([...unpaid(tournament), ...sittingOut(tournament)]);

/** Those who get a Bye or a loss in the next Round without being paired. */
export function assigned(tournament: Tournament, outcome: 'bye' | 'loss'): ParticipantId[] {
  const { entries, view } = tournament;
  const away = leftOut(tournament);
  return activeIds(tournament).filter(
    (id) => entries[id]?.assigned?.[view.rounds.length + 1] === outcome && !away.has(id),
  );
}

/** Active, but not to be paired. */
export const absent = (tournament: Tournament): ParticipantId[] => [
  ...leftOut(tournament),
  ...assigned(tournament, 'bye'),
  ...assigned(tournament, 'loss'),
];

export function present(tournament: Tournament): ParticipantId[] {
  const away = new Set(absent(tournament));
  return activeIds(tournament).filter((id) => !away.has(id));
}

/** Somebody who never paid and so never played must not fill a place in a small field's cut. */
export function seedsNow(tournament: Tournament): ParticipantId[] {
  const { view } = tournament;
  const played = new Set(view.rounds.flatMap(listedIn));
  const neverIn = new Set(unpaid(tournament).filter((id) => !played.has(id)));
  const participants = view.participants.filter(({ id }) => !neverIn.has(id));
  return cutSeeds({ ...recordOf(view), participants }, view.settings.cutSize);
}

export function difference(
  listed: ParticipantId[],
  expected: ParticipantId[],
): DeskPreview['stale'] {
  const [isListed, isExpected] = [new Set(listed), new Set(expected)];
  const gone = listed.filter((id) => !isExpected.has(id));
  const missing = expected.filter((id) => !isListed.has(id));
  return gone.length + missing.length > 0 ? { gone, missing } : null;
}

export const playersOf = ({ seats }: { seats: ParticipantId[] }): string => seats.toSorted().join();

/**
 * The indexes of the Matches that have a Result from before their Round was taken back, and a
 * player who has dropped since. They start again all the same, or that Result would be lost.
 */
export function playedBeforeDrop(tournament: Tournament, { matches }: Tables): number[] {
  const earlier = tournament.setAside[tournament.view.rounds.length + 1];
  if (!earlier) return [];
  const played = new Set(earlier.matches.filter(({ wins }) => wins).map(playersOf));
  const [dropped, away] = [droppedIds(tournament), new Set(absent(tournament))];
  return matches.flatMap((match, i) => {
    const holds = match.seats.every((id) => id in tournament.entries && !away.has(id));
    const hasLeaver = match.seats.some((id) => dropped.has(id));
    return holds && hasLeaver && played.has(playersOf(match)) ? i : [];
  });
}

/** Who belongs at these tables, or has their Bye, if they are to be the next drawn Round. */
export function expectedAt(tournament: Tournament, tables: Tables): ParticipantId[] {
  const played = playedBeforeDrop(tournament, tables).flatMap((i) => tables.matches[i]!.seats);
  return [...new Set([...present(tournament), ...played])];
}

/** Only a drawn Round goes stale: the others are paired again as soon as their field changes. */
export const staleness = (tournament: Tournament, preview: Proposal): DeskPreview['stale'] =>
  isDrawn(tournament.view.settings, preview.stage)
    ? difference(listedIn(preview), expectedAt(tournament, preview))
    : null;

export function swapped({ matches, byes }: Tables, [a, b]: [ParticipantId, ParticipantId]): Tables {
  const swap = (id: ParticipantId): ParticipantId => (id === a ? b : id === b ? a : id);
  return {
    matches: matches.map(({ seats }) => ({ seats: seats.map(swap) })),
    byes: byes.map(swap),
  };
}
