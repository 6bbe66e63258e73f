import type { ParticipantId } from '../play.ts';
import { poolsOf } from '../phases/pools.ts';
import { insertionSort } from '../scoring/sort.ts';
import type { Tables } from '../systems/system.ts';
import type { Field } from './field.ts';

interface Note<Kind extends string> {
  kind: Kind;
  participants: ParticipantId[];
  /**
   * `table` is the Match's place in the list, from 1. It is absent if the note is not about a
   * Match.
   */
  table?: number;
}

/** A note says why a pairing is unusual. */
export type PairingNote =
  /** In a cut or an elimination, `rank` is the seed. */
  | (Note<'bye'> & { rank: number; points: number })
  /** This replaces `bye` for somebody who has already had `byes` Byes. */
  | (Note<'second-bye'> & { rank: number; points: number; byes: number })
  /** The two players met before, in `rounds`. */
  | (Note<'rematch'> & { rounds: number[] })
  /**
   * The players are listed by `points`, highest first. `again` means that the first of them was
   * paired down before.
   */
  | (Note<'pair-down'> & { points: number[]; gap: number; again: boolean })
  /** The pod has an empty Seat. `again` lists the players who have been in such a pod before. */
  | (Note<'smaller-table'> & { again: ParticipantId[] })
  /** Two players of one group meet in Round 1. */
  | (Note<'same-group'> & { group: string })
  /**
   * The player goes first for the third Match running or more, where the pairing assigns who goes
   * first.
   */
  | (Note<'first-again'> & { times: number })
  /**
   * These players joined a round robin or an elimination after its start, and have no place in it.
   */
  | Note<'left-out'>;

const idOf = (field: Field, p: number): ParticipantId => field.record.participants[p]!.id;

function noteMeetings(field: Field, seats: number[], table: number, notes: PairingNote[]): void {
  for (let i = 0; i < seats.length; i++) {
    for (let j = i + 1; j < seats.length; j++) {
      const a = seats[i]!;
      const b = seats[j]!;
      if (field.meetings(a, b) > 0) {
        const rounds = field
          .roundsAgainst(a, (opponent) => opponent === b)
          .map((round) => round + 1);
        notes.push({
          kind: 'rematch',
          participants: [idOf(field, a), idOf(field, b)],
          table,
          rounds,
        });
      } else if (field.played === 0 && field.clash(a, b)) {
        const group = field.record.participants[a]!.group!;
        notes.push({
          kind: 'same-group',
          participants: [idOf(field, a), idOf(field, b)],
          table,
          group,
        });
      }
    }
  }
}

function noteSwissTable(field: Field, seats: number[], table: number, notes: PairingNote[]): void {
  const first = seats[0]!;
  if (seats.some((p) => field.points[p] !== field.points[first])) {
    const byRank = insertionSort(seats.slice(), (a, b) => field.rankOf[a]! - field.rankOf[b]!);
    const points = byRank.map((p) => field.points[p]!);
    notes.push({
      kind: 'pair-down',
      participants: byRank.map((p) => idOf(field, p)),
      table,
      points,
      gap: points[0]! - points.at(-1)!,
      again: field.wasPairedDown(byRank[0]!),
    });
  }
  if (seats.length < field.record.tableSize) {
    const again = seats.filter((p) => field.smallerTables(p) > 0).map((p) => idOf(field, p));
    notes.push({
      kind: 'smaller-table',
      participants: seats.map((p) => idOf(field, p)),
      table,
      again,
    });
  }
  if (field.played > 0 && field.apart[first] !== 0) {
    const times = field.seatStreak(first) + 1;
    notes.push({ kind: 'first-again', participants: [idOf(field, first)], table, times });
  }
}

/** Returns each player's seed in their own bracket, counted from 0. */
function seedsIn({ record, phase, numbers }: Field): number[] {
  const seeds = new Array<number>(numbers.size);
  for (const pool of poolsOf(record, phase))
    phase.system.field?.(pool).forEach((id, seed) => (seeds[numbers.get(id)!] = seed));
  return seeds;
}

/** Returns the notes on the record's next Round. */
export function notesOn(field: Field, { tables, byes }: Tables): PairingNote[] {
  const notes: PairingNote[] = [];
  const { bracket, allows } = field.phase.system;
  if (!bracket) {
    for (let index = 0; index < tables.length; index++) {
      noteMeetings(field, tables[index]!, index + 1, notes);
      if (allows.repairs) noteSwissTable(field, tables[index]!, index + 1, notes);
    }
  }
  const seeds = bracket && byes.length > 0 ? seedsIn(field) : undefined;
  for (const p of byes) {
    const participants = [idOf(field, p)];
    const rank = (seeds?.[p] ?? field.rankOf[p]!) + 1;
    const points = field.points[p]!;
    const earlier = bracket ? 0 : field.sheets.byes[p]!;
    notes.push(
      earlier > 0
        ? { kind: 'second-bye', participants, rank, points, byes: earlier }
        : { kind: 'bye', participants, rank, points },
    );
  }
  return notes;
}
