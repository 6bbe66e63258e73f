// This file takes penalties, notes and the player meeting into an export and out of one.
import { batchesOf } from '../platform/batches.ts';
import type { TournamentEvent } from '../tournament/events.ts';
import type { Tournament } from '../tournament/state.ts';
import { refuseValue, type TournamentFile } from './format.ts';

const withIsoTime = <Item extends { at: number }>(
  item: Item,
): Omit<Item, 'at'> & { at: string } => ({
  ...item,
  at: new Date(item.at).toISOString(),
});

export const judgingOf = ({
  penalties,
  notes,
}: Tournament): Pick<TournamentFile, 'penalties' | 'notes'> => ({
  penalties: penalties.length > 0 ? penalties.map(withIsoTime) : undefined,
  notes: notes.length > 0 ? notes.map(withIsoTime) : undefined,
});

/** Returns the items as they are stored, in batches that each fit into one row of the log. */
function stored<Item extends { id: number; participant: string; at: string }>(
  { details }: Tournament,
  field: string,
  items: Item[] = [],
): (Omit<Item, 'at'> & { at: number })[][] {
  items.forEach(({ id, participant }, index) => {
    if (!(participant in details))
      refuseValue(`${field}[${index}].participant`, 'is not among the participants');
    if (id <= (items[index - 1]?.id ?? 0))
      refuseValue(`${field}[${index}].id`, 'must be higher than the id before it');
  });
  const all = items.map((item) => ({ ...item, at: Date.parse(item.at) }));
  return [...batchesOf(all, (one) => JSON.stringify(one).length)];
}

export function judgingEvents(file: TournamentFile, tournament: Tournament): TournamentEvent[] {
  const seated = file.participants.flatMap(({ id, meetingTable }) =>
    meetingTable && file.rounds.length === 0 ? [[id, meetingTable] as const] : [],
  );
  return [
    ...stored(tournament, 'penalties', file.penalties).map(
      (penalties) => ({ type: 'penaltiesImported', penalties }) as const,
    ),
    ...stored(tournament, 'notes', file.notes).map(
      (notes) => ({ type: 'notesImported', notes }) as const,
    ),
    ...(seated.length > 0
      ? [{ type: 'meetingSeated', tables: Object.fromEntries(seated) } as const]
      : []),
  ];
}
