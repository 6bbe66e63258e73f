import { checkRecord } from '../check-record.ts';
import { InvalidArgumentError, quote } from '../errors.ts';
import { checkOpen } from '../phases/opening.ts';
import { poolsOf } from '../phases/pools.ts';
import { obstacleTo } from '../phases/progress.ts';
import { listedIn, type ParticipantId, type Seating } from '../play.ts';
import type { Random } from '../random.ts';
import type { TournamentRecord } from '../record.ts';
import { standings, type Standing } from '../scoring/standings.ts';
import { Field } from './field.ts';
import type { PairingNote } from './notes.ts';
import { byPoints, pairPools, type Search } from './pairer.ts';
import {
  numbersOf,
  stillIn,
  seedOf,
  toTables,
  toPairing,
  type DrawOptions,
  type Pairing,
} from './pairing.ts';

/** Seats each of `players`, who come best first, exactly once. */
export type PairingSystem = (round: {
  record: TournamentRecord;
  players: Standing[];
  random: Random;
}) => Seating;

export interface PairingOptions extends DrawOptions {
  /**
   * These Byes are awarded in advance, in a Swiss Round. The other players are paired without them.
   */
  byes?: ParticipantId[];
  /** `system` is a pairing system of your own, which is used in place of Swiss. */
  system?: PairingSystem;
}

function byOwnSystem({ record, ruleset, numbers, played }: Field, system: PairingSystem): Search {
  const rows: Standing[] = [];
  for (const row of standings(record, { ruleset })) rows[numbers.get(row.id)!] = row;
  return (field, _pool, present, random) => {
    const players = present.map((p) => rows[p]!).sort((a, b) => a.rank - b.rank);
    const expected = new Set(players.map(({ id }) => id));
    const seating = system({ record, players, random });
    const tables = toTables(field, seating);
    const stray = listedIn(seating).find((id) => !expected.delete(id));
    const participant = stray ?? [...expected][0];
    if (participant === undefined) return tables;
    const problem = stray
      ? `seats ${quote(stray)}, who is not to be paired`
      : `leaves out ${quote(participant)}`;
    throw new InvalidArgumentError(`the pairing system ${problem}`, {
      round: played + 1,
      participant,
    });
  };
}

/** Points out who came too late for a first Phase whose field is fixed at its start. */
function leftOut({ record, phase }: Field): PairingNote | undefined {
  const { field } = phase.system;
  if (!field || phase.index > 0) return undefined;
  const fields = poolsOf(record, phase).map(field);
  if (fields.length === 1 && fields[0]!.length === record.participants.length) return undefined;
  const placed = new Set<ParticipantId>();
  for (const ids of fields) for (const id of ids) placed.add(id);
  const late = record.participants.filter(({ id, dropped }) => !dropped && !placed.has(id));
  return late.length > 0 ? { kind: 'left-out', participants: late.map(({ id }) => id) } : undefined;
}

/** Pairs the next Round of the record's current Phase, Pool after Pool. */
export function pairNextRound(record: TournamentRecord, options: PairingOptions = {}): Pairing {
  const checked = checkRecord(record, options);
  const obstacle = obstacleTo(checked);
  if (obstacle) throw obstacle;
  checkOpen(checked);
  const field = new Field(checked);
  const seed = seedOf(field, options);
  const absent = numbersOf(field, 'absent', options.absent);
  const awarded =
    options.byes === undefined || !field.phase.system.allows.latecomers
      ? []
      : stillIn(field, numbersOf(field, 'byes', options.byes), absent);

  const search = options.system ? byOwnSystem(field, options.system) : byPoints;
  const tables = pairPools(field, seed, absent.concat(awarded), search);
  if (awarded.length > 0) tables.byes = awarded.concat(tables.byes);
  const pairing = toPairing(field, tables);
  const note = leftOut(field);
  if (note) pairing.notes.push(note);
  return pairing;
}
