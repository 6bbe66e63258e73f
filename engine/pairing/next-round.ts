import { checkRecord } from '../check-record.ts';
import type { Knockout } from '../cut/knockout.ts';
import { InvalidArgumentError, quote } from '../errors.ts';
import { randomFrom, type Random } from '../random.ts';
import { listedIn, type ParticipantId } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { standings, type Standing } from '../scoring/standings.ts';
import { Field, type Draft } from './field.ts';
import { lineUp, rankedFor } from './lineup.ts';
import {
  numbersOf,
  stillIn,
  seedOf,
  toDraft,
  toPairing,
  type DrawOptions,
  type Pairing,
  type Seating,
} from './pairing.ts';
import { obstacleTo } from './progress.ts';
import { pairRoundRobin } from './round-robin.ts';
import { pairSwiss } from './swiss.ts';

/** Seats each of `players`, who come best first, exactly once. */
export type PairingSystem = (round: {
  record: TournamentRecord;
  players: Standing[];
  random: Random;
}) => Seating;

export interface PairingOptions extends DrawOptions {
  /** Awarded in advance, in a Swiss Round. The others are paired without them. */
  byes?: ParticipantId[];
  /** A system of your own, in place of Swiss. */
  system?: PairingSystem;
}

function pairKnockout({ ids, stages, played }: Knockout): Seating {
  const seating: Seating = { matches: [], byes: [] };
  for (const slot of stages[played.length]!) {
    const seeds = slot.seats.flatMap((seat) => (seat ? [seat.best] : [])).sort((a, b) => a - b);
    const seats = seeds.map((seed) => ids[seed]!);
    if (seats.length > 1) seating.matches.push({ seats });
    else seating.byes.push(...seats);
  }
  return seating;
}

/** For the systems whose field is fixed at the start: points out who came too late for it. */
function withLatecomers(field: Field, seating: Seating, placed: ParticipantId[]): Pairing {
  const pairing = toPairing(field, toDraft(field, seating));
  const known = new Set(placed);
  const late = field.record.participants.filter(({ id, dropped }) => !dropped && !known.has(id));
  if (late.length > 0)
    pairing.notes.push({ kind: 'left-out', participants: late.map(({ id }) => id) });
  return pairing;
}

function pairByOwnSystem(
  field: Field,
  system: PairingSystem,
  numbers: number[],
  seed: string,
): Draft {
  const { record, ruleset, played } = field;
  const expected = new Set(numbers.map((p) => record.participants[p]!.id));
  const players = standings(record, { ruleset }).filter(({ id }) => expected.has(id));
  const seating = system({ record, players, random: randomFrom(seed, `round ${played + 1}`) });
  const draft = toDraft(field, seating);
  const stray = listedIn(seating).find((id) => !expected.delete(id));
  const participant = stray ?? [...expected][0];
  if (participant === undefined) return draft;
  const problem = stray
    ? `seats ${quote(stray)}, who is not to be paired`
    : `leaves out ${quote(participant)}`;
  throw new InvalidArgumentError(`the pairing system ${problem}`, {
    round: played + 1,
    participant,
  });
}

/** The record's next Round: of the cut once there is one, and of its system until then. */
export function pairNextRound(record: TournamentRecord, options: PairingOptions = {}): Pairing {
  const field = new Field(checkRecord(record, options));
  const { knockout } = field;
  const obstacle = obstacleTo(record, knockout);
  if (obstacle) throw obstacle;

  if (knockout?.isCut) return toPairing(field, toDraft(field, pairKnockout(knockout)));
  if (knockout) return withLatecomers(field, pairKnockout(knockout), knockout.ids);
  if (record.system === 'round-robin') {
    const seating = pairRoundRobin(record);
    return withLatecomers(field, seating, listedIn(seating));
  }

  const seed = seedOf(field, options);
  const absent = numbersOf(field, 'absent', options.absent);
  const awarded =
    options.byes === undefined
      ? []
      : stillIn(field, numbersOf(field, 'byes', options.byes), absent);
  const players = stillIn(field, rankedFor(field, seed), [...absent, ...awarded]);
  const { tables, byes } = options.system
    ? pairByOwnSystem(field, options.system, players, seed)
    : pairSwiss(lineUp(field, players, seed), {
        later: (record.swissRounds ?? 0) - field.played - 1,
      });
  return toPairing(field, { tables, byes: [...awarded, ...byes] });
}
