import { checkRecord, type RulesetOption } from '../check-record.ts';
import { checkRounds, numberOf } from '../check-rounds.ts';
import { zeros } from '../columns.ts';
import { InvalidArgumentError, quote } from '../errors.ts';
import type { ParticipantId } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { Field, type Draft } from './field.ts';
import { notesOn, type PairingNote } from './notes.ts';

/** Who plays whom in a Round, table 1 first. */
export interface Seating {
  matches: { seats: ParticipantId[]; table?: number }[];
  byes: ParticipantId[];
}

export interface Pairing extends Seating {
  notes: PairingNote[];
}

export interface DrawOptions extends RulesetOption {
  /** Draws from this in place of the record's seed. */
  seed?: string;
  /** Left out of this one Swiss Round: no Match and no Bye. */
  absent?: ParticipantId[];
}

export function numbersOf(field: Field, name: string, ids?: ParticipantId[]): number[] {
  if (ids === undefined) return [];
  if (!Array.isArray(ids)) throw new InvalidArgumentError(`"${name}" must be a list of ids`);
  return [...new Set(ids)].map((id) => numberOf(field.numbers, id));
}

export function seedOf({ record }: Field, { seed = record.seed }: DrawOptions): string {
  if (typeof seed === 'string') return seed;
  throw new InvalidArgumentError(`"seed" must be text, but is ${quote(seed)}`);
}

/** Those of `players` who have not dropped and are not among the `excused`. */
export function stillIn({ record, sheets }: Field, players: number[], excused: number[]): number[] {
  const isExcused = zeros(sheets.size);
  for (const p of excused) isExcused[p] = 1;
  return players.filter((p) => isExcused[p] === 0 && !record.participants[p]!.dropped);
}

/** Checks a pairing from outside as the record's next Round. */
export function toDraft(field: Field, seating: Seating, numbers = field.numbers): Draft {
  const { record } = field;
  const first = (record.cut ?? record).rounds.length + 1;
  checkRounds([seating], numbers, { cut: record.cut !== undefined, first });
  const lookUp = (id: ParticipantId): number => numbers.get(id)!;
  return {
    tables: seating.matches.map(({ seats }) => seats.map(lookUp)),
    byes: seating.byes.map(lookUp),
  };
}

export function toSeating({ record: { participants } }: Field, draft: Draft): Seating {
  const idOf = (p: number): ParticipantId => participants[p]!.id;
  return {
    matches: draft.tables.map((table) => ({ seats: table.map(idOf) })),
    byes: draft.byes.map(idOf),
  };
}

export function toPairing(field: Field, draft: Draft): Pairing {
  const { matches, byes } = toSeating(field, draft);
  return { matches, byes, notes: notesOn(field, draft, field.knockout?.ids) };
}

/** The notes on a pairing made or edited by hand, as the record's next Round. */
export function reviewPairing(
  record: TournamentRecord,
  seating: Seating,
  options?: RulesetOption,
): PairingNote[] {
  const field = new Field(checkRecord(record, options));
  return toPairing(field, toDraft(field, seating)).notes;
}
