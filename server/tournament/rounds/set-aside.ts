// Taking a Round back sets it aside. What was played in it returns when the same players meet again.
import { listedIn, type ParticipantId } from '../../../engine/index.ts';
import type { Clock, MatchView } from '../../protocol/view.ts';
import { isPossibleMatch } from '../results/possible.ts';
import { playingIn, prospectsIn } from '../roster/expected.ts';
import type { SetAsideRound, Tournament } from '../state.ts';
import type { NumberedTables, StoredMatch, StoredRound, Tables } from '../stored.ts';
import { isLostByPenalty } from '../view/losses.ts';
import {
  byTable,
  hasOwnResult,
  isAutomaticForfeit,
  playersOf,
  unreported,
  without,
  type Seated,
} from '../view/matches.ts';
import { memoize } from '../view/memoize.ts';
import { phaseAt, takesLatecomers } from '../view/plan.ts';
import { droppedIds } from '../view/progress.ts';
import { isWorthReplaying } from './tables.ts';

/** Returns the next Round as it was each time it was taken back, the latest first. */
export const takenBack = ({ setAside, view }: Tournament): SetAsideRound[] =>
  setAside[view.rounds.length + 1] ?? [];

export const worthReplaying = (tournament: Tournament): SetAsideRound[] =>
  takenBack(tournament).filter((round) => isWorthReplaying(tournament.view.participants, round));

/** Returns all Rounds that wait to start again, whichever their number. */
export const allSetAside = ({ setAside, view }: Tournament): SetAsideRound[] =>
  Object.entries(setAside).flatMap(([number, rounds]) =>
    Number(number) > view.rounds.length ? rounds : [],
  );

/** A Match Loss decides its Match for good, which the forfeit after a Drop does not. */
const isDecided = (tournament: Tournament, match: MatchView): boolean =>
  hasOwnResult(match) || isLostByPenalty(tournament, match, tournament.view.rounds.length + 1);

export const resultsIn = (rounds: SetAsideRound[]): number =>
  rounds.flatMap(({ matches }) => matches.filter(hasOwnResult)).length;

/**
 * Returns those who have a Result, or a Bye beside Results, in a Round that waits to start again.
 */
export const playedBefore = (tournament: Tournament): Set<ParticipantId> =>
  new Set(
    allSetAside(tournament).flatMap(({ matches, byes }) => {
      const played = matches.flatMap((match) => (isDecided(tournament, match) ? match.seats : []));
      return played.length > 0 ? [...played, ...byes] : [];
    }),
  );

/**
 * Returns the earlier Matches, keyed by their players. If two have the same players, one with a
 * Result wins, and otherwise the later one.
 */
const earlierMatches = memoize((tournament: Tournament): Map<string, MatchView> => {
  const all = takenBack(tournament)
    .flatMap(({ matches }) => matches)
    .reverse();
  return new Map([...all, ...all.filter(hasOwnResult)].map((match) => [playersOf(match), match]));
});

/**
 * Returns the Match as it would start again: with its Result, unless the settings now rule that
 * out.
 */
function returned(tournament: Tournament, phase: number, seated: Seated): MatchView | undefined {
  const earlier = earlierMatches(tournament);
  const match = earlier.size > 0 ? earlier.get(playersOf(seated)) : undefined;
  if (!match) return undefined;
  const { view } = tournament;
  const { bestOf } = phaseAt(view, phase);
  const isGone = (id: ParticipantId): boolean => droppedIds(view).has(id);
  const stands =
    isDecided(tournament, match) ||
    (isAutomaticForfeit(match) && !takesLatecomers(view, phase) && match.forfeits?.every(isGone));
  return stands && isPossibleMatch(tournament, { phase, bestOf }, match)
    ? match
    : { ...unreported(match), seats: seated.seats };
}

export interface Played {
  /** These are the indexes of the tables whose Result returns. */
  tables: number[];
  /** These players keep their Bye although they are no longer due. */
  byes: ParticipantId[];
  /** These are the players of both `tables` and `byes`. */
  ids: ParticipantId[];
}

/**
 * Returns the part of these tables that stays as it was played, whoever has dropped or not paid
 * since.
 */
export function playedPart(
  tournament: Tournament,
  { phase, matches, byes }: Tables & { phase: number },
  entrants: ParticipantId[] | undefined,
): Played {
  if (takenBack(tournament).length === 0) return { tables: [], byes: [], ids: [] };
  const isIn = new Set(entrants ?? Object.keys(tournament.details));
  const tables = matches.flatMap((match, i) =>
    match.seats.every((id) => isIn.has(id)) && returned(tournament, phase, match)?.wins ? i : [],
  );
  const hadBye = new Set(takenBack(tournament).flatMap((round) => round.byes));
  const dropped = droppedIds(tournament.view);
  const kept = byes.filter((id) => hadBye.has(id) && dropped.has(id) && isIn.has(id));
  return { tables, byes: kept, ids: [...tables.flatMap((i) => matches[i]!.seats), ...kept] };
}

/**
 * Returns the Byes or losses given for the next Round. One who has dropped since it ran keeps
 * theirs.
 */
function given(tournament: Tournament, outcome: 'bye' | 'loss'): ParticipantId[] {
  const { details, view } = tournament;
  const had = takenBack(tournament).flatMap((round) =>
    outcome === 'bye' ? round.byes : (round.losses ?? []),
  );
  const stands = (id: ParticipantId): boolean =>
    details[id]?.assigned?.[view.rounds.length + 1] === outcome &&
    playingIn(tournament).field?.includes(id) !== false;
  return [...new Set([...had.filter(stands), ...prospectsIn(tournament)[outcome]])];
}

/** Adds the Byes and losses given in advance, for those who have no other place in the Round. */
export function withAssigned(tournament: Tournament, round: StoredRound): StoredRound {
  if (!takesLatecomers(tournament.view, round.phase)) return round;
  const listed = new Set(listedIn(round));
  const [byes, losses] = (['bye', 'loss'] as const).map((outcome) =>
    given(tournament, outcome).filter((id) => !listed.has(id)),
  ) as [ParticipantId[], ParticipantId[]];
  return { ...round, byes: [...round.byes, ...byes], ...(losses.length > 0 && { losses }) };
}

/** Returns the Round that a preview starts. */
export function roundFrom(
  tournament: Tournament,
  { phase, matches, byes }: NumberedTables & { phase: number },
): StoredRound {
  const { stage, bestOf } = phaseAt(tournament.view, phase);
  const started = byTable(matches).map((match): StoredMatch => {
    const earlier = returned(tournament, phase, match);
    return earlier ? { ...without(earlier, 'slot'), ...match, seats: earlier.seats } : match;
  });
  return withAssigned(tournament, {
    phase,
    stage,
    status: 'running',
    bestOf,
    matches: started,
    byes,
  });
}

/**
 * Returns the Results that were set aside and are not in this Round. An entry with one Seat is a
 * Bye.
 */
export function lostIn(
  tournament: Tournament,
  round: Pick<StoredRound, 'matches' | 'byes'>,
): Seated[] {
  const versions = worthReplaying(tournament);
  if (versions.length === 0) return [];
  const back = new Set([...round.matches.filter(({ wins }) => wins).map(playersOf), ...round.byes]);
  const earlier = versions.flatMap(({ matches, byes }) => [
    ...matches.filter((match) => isDecided(tournament, match)).map(({ seats }) => ({ seats })),
    ...byes.map((id) => ({ seats: [id] })),
  ]);
  const lost = earlier.filter((one) => !back.has(playersOf(one)));
  return [...new Map(lost.map((one) => [playersOf(one), one])).values()];
}

/** A Round that goes on with all its Results has been played all along, so its clock has run too. */
export function returningClock(tournament: Tournament, round: StoredRound): Clock | null {
  const [latest] = takenBack(tournament);
  const results = latest?.matches.filter(hasOwnResult) ?? [];
  const back = new Set(round.matches.filter(({ wins }) => wins).map(({ id }) => id));
  return results.length > 0 && results.every(({ id }) => back.has(id)) ? latest!.clock : null;
}
