import type { ParticipantId } from '../play.ts';
import { insertionSort } from '../scoring/sort.ts';
import type { Draft, Field } from './field.ts';

interface Note<Kind extends string> {
  kind: Kind;
  participants: ParticipantId[];
  /** The Match's place in the list, from 1. Absent where the note is about no Match. */
  table?: number;
}

/** Says why a pairing is unusual. */
export type PairingNote =
  /** `rank` is the seed in a cut or elimination. */
  | (Note<'bye'> & { rank: number; points: number })
  /** In place of `bye`, for somebody who has had `byes` already. */
  | (Note<'second-bye'> & { rank: number; points: number; byes: number })
  /** Two who met before, in `rounds`. */
  | (Note<'rematch'> & { rounds: number[] })
  /** The table by `points`, highest first. `again`: the first of them was paired down before. */
  | (Note<'pair-down'> & { points: number[]; gap: number; again: boolean })
  /** A pod with an empty Seat. `again` lists those for whom it is not the first. */
  | (Note<'smaller-table'> & { again: ParticipantId[] })
  /** Two of one group meet in Round 1. */
  | (Note<'same-group'> & { group: string })
  /** Plays first for the third Match running or more, where the pairing assigns that. */
  | (Note<'first-again'> & { times: number })
  /** Joined a round robin or an elimination after its start, and has no place in it. */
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

/** The notes on the record's next Round. `seeds` are those of its cut or elimination, if any. */
export function notesOn(
  field: Field,
  { tables, byes }: Draft,
  seeds?: ParticipantId[],
): PairingNote[] {
  const notes: PairingNote[] = [];
  if (!seeds) {
    const isSwiss = field.record.system !== 'round-robin';
    tables.forEach((seats, index) => {
      noteMeetings(field, seats, index + 1, notes);
      if (isSwiss) noteSwissTable(field, seats, index + 1, notes);
    });
  }
  const seedOf = seeds && new Map(seeds.map((id, seed) => [id, seed]));
  for (const p of byes) {
    const id = idOf(field, p);
    const facts = {
      participants: [id],
      rank: (seedOf?.get(id) ?? field.rankOf[p]!) + 1,
      points: field.points[p]!,
    };
    const earlier = seeds ? 0 : field.sheets.byes[p]!;
    notes.push(
      earlier > 0 ? { kind: 'second-bye', ...facts, byes: earlier } : { kind: 'bye', ...facts },
    );
  }
  return notes;
}
