// A Tournament's state is read from a snapshot and the entries of the log after it.
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { constants, createGzip, gunzip, gzip } from 'node:zlib';
import { jsonPieces } from '../platform/json-pieces.ts';
import { logError } from '../platform/logger.ts';
import { applyEvents, atVersion, replayEvents } from '../tournament/apply.ts';
import type { Tournament } from '../tournament/state.ts';
import { jsonWithView } from '../platform/view-json.ts';
import type { Queries } from './connection.ts';
import { BATCH, entriesAfter } from './event-log.ts';

/**
 * Raise this number when `Tournament` changes shape: older snapshots are then passed over for the
 * log.
 */
const SNAPSHOT_FORMAT = 10;

/** A replay of more batches than this, as after an upgrade, is not done twice. */
const LONG_REPLAY = 2;

const PACKING = { level: constants.Z_BEST_SPEED };
/** A Round lies at this depth in the state. */
const PIECE_DEPTH = 3;

/** Packs a state that is written once and is too large to be one string. */
export const packLargeState = (tournament: Tournament): Promise<Buffer> =>
  pipeline(jsonPieces(tournament, PIECE_DEPTH), createGzip(PACKING), buffer);

export async function savePackedState(
  sql: Queries,
  { id, version }: { id: string; version: number },
  state: Buffer,
): Promise<void> {
  await sql`
    insert into tournament_snapshots as saved (tournament_id, format, version, state)
    select id, ${SNAPSHOT_FORMAT}, ${version}, ${state} from tournaments where id = ${id}
    on conflict (tournament_id) do update
    set format = excluded.format, version = excluded.version, state = excluded.state
    where saved.format <> excluded.format or saved.version < excluded.version`;
}

/** Never fails: the log has it all, so a missing snapshot only makes the next load slower. */
export async function saveSnapshot(sql: Queries, tournament: Tournament): Promise<void> {
  try {
    const state = await promisify(gzip)(jsonWithView(tournament), PACKING);
    await savePackedState(sql, tournament.view, state);
  } catch (error) {
    logError(`snapshotting ${tournament.view.id}`, error);
  }
}

async function snapshotOf(sql: Queries, id: string): Promise<Tournament | undefined> {
  const [row] = await sql<{ state: Buffer }[]>`
    select state from tournament_snapshots
    where tournament_id = ${id} and format = ${SNAPSHOT_FORMAT}`;
  return row && JSON.parse((await promisify(gunzip)(row.state)).toString());
}

/**
 * Returns the committed state. It catches up from `known` if that is not far behind, and otherwise
 * from the snapshot.
 */
export async function loadTournament(
  sql: Queries,
  id: string,
  known?: Tournament,
): Promise<Tournament | undefined> {
  const [row] = await sql<{ version: number }[]>`select version from tournaments where id = ${id}`;
  if (!row) return undefined;
  const isNear = known && row.version - known.view.version <= BATCH.rows;
  let tournament = isNear ? known : await snapshotOf(sql, id);
  const apply = isNear ? applyEvents : replayEvents;
  let batches = 0;
  for (; !tournament || tournament.view.version < row.version; batches++) {
    const entries = await entriesAfter(sql, id, tournament?.view.version ?? 0);
    const last = entries.at(-1);
    // The Tournament has been deleted meanwhile.
    if (!last) return undefined;
    const events = entries.flatMap((entry) => entry.events);
    tournament = atVersion(apply(tournament ?? ({} as Tournament), events), last.version);
  }
  if (!isNear && batches > LONG_REPLAY) await saveSnapshot(sql, tournament);
  return tournament;
}
