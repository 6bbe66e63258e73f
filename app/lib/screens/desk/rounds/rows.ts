import type { PairingNote, ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { idsFound } from '$lib/shared/text/search.ts';
import type { DeskPreview } from '$protocol/answers.ts';

/** A Row is a table, or a Bye, of a pairing that is not yet posted. */
export interface Row {
  key: string;
  table?: number;
  seats: ParticipantId[];
  notes: PairingNote[];
}

type Pairing = Pick<DeskPreview, 'matches' | 'byes'> & { notes?: PairingNote[] };

const keyOf = (table: number | undefined, [id]: ParticipantId[]): string =>
  `${table ?? `bye ${id}`}`;

/** Returns the rows in table order, followed by the Byes. */
export function rowsOf({ matches, byes, notes = [] }: Pairing): Row[] {
  const notesAt: Record<string, PairingNote[]> = {};
  for (const note of notes) (notesAt[keyOf(note.table, note.participants)] ??= []).push(note);
  return [
    ...matches.toSorted((a, b) => a.table - b.table),
    ...byes.map((id) => ({ table: undefined, seats: [id] })),
  ].map(({ table, seats }) => {
    const key = keyOf(table, seats);
    return { key, table, seats, notes: notesAt[key] ?? [] };
  });
}

export function rowsFound(live: LiveTournament, rows: Row[], query: string): Row[] {
  if (!query) return rows;
  const found = idsFound(live.names, query);
  return rows.filter(({ key, seats }) => key === query.trim() || seats.some((id) => found.has(id)));
}

/** Returns text such as "Table 3: Ada – Ben" or "Bye: Cy". */
export function rowText(
  nameOf: (id: ParticipantId) => string,
  { table, seats }: Pick<Row, 'table' | 'seats'>,
): string {
  const names = seats.map(nameOf).join(' – ');
  if (seats.length === 1) return `${m.bye()}: ${names}`;
  return table ? `${m.table_n({ table })}: ${names}` : names;
}
