import { checkRecord, checkSeed, type RulesetOption } from '../check-record.ts';
import { checkRounds, numberOf } from '../check-rounds.ts';
import { column } from '../columns.ts';
import { InvalidArgumentError } from '../errors.ts';
import type { ParticipantId, Seating } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import type { Tables } from '../systems/system.ts';
import { Field } from './field.ts';
import { notesOn, type PairingNote } from './notes.ts';

export interface Pairing extends Seating {
  notes: PairingNote[];
}

export interface DrawOptions extends RulesetOption {
  /** The pairing is drawn from this seed in place of the record's. */
  seed?: string;
  /** These Participants are left out of this one Swiss Round, with no Match and no Bye. */
  absent?: ParticipantId[];
}

export function numbersOf(field: Field, name: string, ids?: ParticipantId[]): number[] {
  if (ids === undefined) return [];
  if (!Array.isArray(ids)) throw new InvalidArgumentError(`"${name}" must be a list of ids`);
  return [...new Set(ids)].map((id) => numberOf(field.numbers, id));
}

export const seedOf = ({ record }: Field, { seed = record.seed }: DrawOptions): string =>
  checkSeed(seed);

/** Returns those of `players` who have not dropped and are not among the `excused`. */
export function stillIn({ record, sheets }: Field, players: number[], excused: number[]): number[] {
  const isExcused = column(Uint8Array, sheets.size);
  for (const p of excused) isExcused[p] = 1;
  return players.filter((p) => isExcused[p] === 0 && !record.participants[p]!.dropped);
}

/** Checks a pairing from outside as the record's next Round. */
export function toTables(field: Field, seating: Seating, numbers = field.numbers): Tables {
  const { record } = field;
  const first = (record.cut ?? record).rounds.length + 1;
  checkRounds([seating], numbers, { cut: record.cut !== undefined, first });
  const lookUp = (id: ParticipantId): number => numbers.get(id)!;
  return {
    tables: seating.matches.map(({ seats }) => seats.map(lookUp)),
    byes: seating.byes.map(lookUp),
    slots: seating.matches.map(({ slot }) => slot),
  };
}

export function toSeating({ record }: Field, { tables, byes, slots }: Tables): Seating {
  const idOf = (p: number): ParticipantId => record.participants[p]!.id;
  const matches = tables.map((table, i) => {
    const seats = table.map(idOf);
    const slot = slots?.[i];
    return slot === undefined ? { seats } : { seats, slot };
  });
  return { matches, byes: byes.map(idOf) };
}

export function toPairing(field: Field, tables: Tables): Pairing {
  const { matches, byes } = toSeating(field, tables);
  return { matches, byes, notes: notesOn(field, tables) };
}

/** Returns the notes on a pairing made or edited by hand, as the record's next Round. */
export function reviewPairing(
  record: TournamentRecord,
  seating: Seating,
  options?: RulesetOption,
): PairingNote[] {
  const field = new Field(checkRecord(record, options));
  return notesOn(field, toTables(field, seating));
}
