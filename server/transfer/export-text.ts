// The export is written as it is read, since its lists alone may have hundreds of megabytes.
import type { Decklist, ParticipantId } from '../../engine/index.ts';
import { batchesOf, ROW_BYTES } from '../platform/batches.ts';
import { cardsAsText } from '../decks/cards-alone.ts';
import { jsonPieces } from '../platform/json-pieces.ts';
import type { Queries } from '../store/connection.ts';
import { withNamesInFull } from '../tournament/roster/short-names.ts';
import type { Tournament } from '../tournament/state.ts';
import { exportOf } from './export.ts';
import type { FileParticipant } from './format.ts';

/** A Participant or a Round lies at this depth in the file. */
const PIECE_DEPTH = 2;

interface Row {
  participant: ParticipantId;
  phase: number;
  shared: boolean;
  list: string | Decklist;
}

/** Adds each Participant's deck: a pasted list as it was typed, and otherwise the cards alone. */
async function withDecks(sql: Queries, id: string, batch: FileParticipant[]): Promise<object[]> {
  const rows = await sql<Row[]>`
    select participant, phase, shared,
      case when deck_version is null then to_json(list) else decklist end as list
    from registered_decks
    where tournament_id = ${id} and participant = any(${batch.map((one) => one.id)}::text[])
    order by phase`;
  const decks = new Map<ParticipantId, { deck?: object; laterDecks?: object[] }>();
  for (const { participant, phase, list, shared } of rows) {
    const deck = { list: typeof list === 'string' ? list : cardsAsText(list), shared };
    const own = decks.get(participant) ?? {};
    if (phase === 0) own.deck = deck;
    else (own.laterDecks ??= []).push({ phase, ...deck });
    decks.set(participant, own);
  }
  return batch.map((one) => ({ ...one, ...decks.get(one.id) }));
}

export async function exportText(
  sql: Queries,
  tournament: Tournament,
): Promise<AsyncIterable<string>> {
  const { id } = tournament.view;
  const file = exportOf(withNamesInFull(tournament));
  const sizes = await sql<{ participant: ParticipantId; bytes: number }[]>`
    select participant, sum(octet_length(list))::integer as bytes from registered_decks
    where tournament_id = ${id} group by participant`;
  if (sizes.length === 0) return jsonPieces(file, PIECE_DEPTH);

  const bytesOf = new Map(sizes.map(({ participant, bytes }) => [participant, bytes + ROW_BYTES]));
  async function* participants(): AsyncGenerator<object> {
    for (const batch of batchesOf(file.participants, (one) => bytesOf.get(one.id) ?? 0)) {
      yield* await withDecks(sql, id, batch);
    }
  }
  return jsonPieces({ ...file, participants: participants() }, PIECE_DEPTH);
}
