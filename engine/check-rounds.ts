import { column, zeros } from './columns.ts';
import {
  DuplicateParticipantError,
  InvalidRecordError,
  InvalidResultError,
  UnknownParticipantError,
  quote,
  type Location,
} from './errors.ts';
import type { Match, ParticipantId, Round } from './play.ts';

export const MAX_ROUNDS = 256;
export const MAX_SEATS = 10;
const MAX_GAMES = 1000;
const MAX_SCORE = 1e12;

/** A Participant's number is their place in the record's list, from 0. */
export type Numbers = Map<ParticipantId, number>;

export interface CheckedRounds {
  /**
   * `listed` holds everybody's number, in the order listed: each Round's Seats, then its Byes, then
   * its losses.
   */
  listed: Uint16Array;
  /** `listedCount` counts the entries of `listed` that are used. */
  listedCount: number;
  /** Nobody can have had more opponents than this. */
  mostOpponents: number;
}

export function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function numberOf(numbers: Numbers, id: ParticipantId, where: Location = {}): number {
  const number = numbers.get(id);
  if (number !== undefined) return number;
  throw new UnknownParticipantError(`${quote(id)} is not among the Participants`, {
    ...where,
    participant: id,
  });
}

const isGameCount = (value: number): boolean =>
  Number.isInteger(value) && value >= 0 && value <= MAX_GAMES;

const isScore = (value: number): boolean =>
  Number.isFinite(value) && value >= 0 && value <= MAX_SCORE;

function resultProblem({ seats, wins, draws, forfeits, scores }: Match): string | undefined {
  if (wins === undefined) {
    // Counting such a Match as unreported would silently lose what somebody entered.
    const partial = draws || forfeits?.length || scores?.length;
    return partial ? 'a Result needs "wins", even if they are all 0' : undefined;
  }
  if (!Array.isArray(wins) || wins.length !== seats.length) {
    return `"wins" must list ${seats.length} numbers, one for each Seat`;
  }
  for (let seat = 0; seat < wins.length; seat++) {
    const won = wins[seat]!;
    if (!isGameCount(won))
      return `"wins" must be whole numbers from 0 to ${MAX_GAMES}, not ${quote(won)}`;
  }
  if (draws !== undefined && !isGameCount(draws)) {
    return `"draws" must be a whole number from 0 to ${MAX_GAMES}, not ${quote(draws)}`;
  }
  if (scores !== undefined) {
    if (!Array.isArray(scores) || scores.length !== seats.length) {
      return `"scores" must list ${seats.length} numbers, one for each Seat`;
    }
    for (const score of scores) {
      if (!isScore(score))
        return `"scores" must be numbers from 0 to ${MAX_SCORE}, not ${quote(score)}`;
    }
  }
  if (forfeits !== undefined) {
    if (!Array.isArray(forfeits)) return '"forfeits" must be a list of ids';
    for (const id of forfeits) {
      if (!seats.includes(id)) return `${quote(id)} forfeits but has no Seat in this Match`;
    }
  }
  return undefined;
}

function matchProblem(match: Match): string | undefined {
  const seats = match?.seats;
  if (!Array.isArray(seats) || seats.length < 2 || seats.length > MAX_SEATS) {
    return `a Match needs "seats", a list of 2 to ${MAX_SEATS} ids`;
  }
  if (match.table !== undefined && !(Number.isInteger(match.table) && match.table >= 1)) {
    return `"table" must be a whole number from 1, not ${quote(match.table)}`;
  }
  if (match.slot !== undefined && !(Number.isInteger(match.slot) && match.slot >= 0)) {
    return `"slot" must be a whole number from 0, not ${quote(match.slot)}`;
  }
  return undefined;
}

function roundProblem(round: Round): string | undefined {
  if (!isObject(round) || !Array.isArray(round.matches)) return '"matches" must be a list';
  if (!Array.isArray(round.byes)) return '"byes" must be a list of ids, even if it is empty';
  if (round.losses !== undefined && !Array.isArray(round.losses)) {
    return '"losses" must be a list of ids';
  }
  return undefined;
}

/** Returns the number that the Match at `index` of its Round goes by. */
export function tableOf(match: Match, index: number): number {
  return match.table ?? index + 1;
}

/** Checks the Rounds and looks up each id once. `first` is the number of the first of them. */
export function checkRounds(
  rounds: Round[],
  numbers: Numbers,
  { cut = false, first = 1 } = {},
): CheckedRounds {
  if (!Array.isArray(rounds) || rounds.length > MAX_ROUNDS) {
    const name = cut ? 'cut.rounds' : 'rounds';
    throw new InvalidRecordError(`"${name}" must be a list of at most ${MAX_ROUNDS} Rounds`);
  }
  const listed = column(Uint16Array, rounds.length * numbers.size);
  const lastListedIn = zeros(numbers.size);
  let count = 0;
  let mostOpponents = 0;
  const at = (round: number, table?: number): Location => ({
    ...(cut && { cut }),
    round,
    ...(table !== undefined && { table }),
  });

  function list(ids: ParticipantId[], round: number, table?: number): void {
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i]!;
      const number = numbers.get(id) ?? numberOf(numbers, id, at(round, table));
      if (lastListedIn[number] === round) {
        const where = { ...at(round, table), participant: id };
        throw new DuplicateParticipantError(`${quote(id)} is in this Round twice`, where);
      }
      lastListedIn[number] = round;
      listed[count++] = number;
    }
  }

  for (let r = 0; r < rounds.length; r++) {
    const round = rounds[r]!;
    const problem = roundProblem(round);
    if (problem) throw new InvalidRecordError(problem, at(first + r));
    let largest = 1;
    for (let m = 0; m < round.matches.length; m++) {
      const match = round.matches[m]!;
      const broken = matchProblem(match);
      if (broken) throw new InvalidRecordError(broken, at(first + r, m + 1));
      const table = tableOf(match, m);
      list(match.seats, first + r, table);
      const impossible = resultProblem(match);
      if (impossible) throw new InvalidResultError(impossible, at(first + r, table));
      largest = Math.max(largest, match.seats.length);
    }
    list(round.byes, first + r);
    if (round.losses) list(round.losses, first + r);
    mostOpponents += largest - 1;
  }
  return { listed, listedCount: count, mostOpponents };
}
