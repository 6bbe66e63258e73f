import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../platform/package-root.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { Queries, Sql } from './connection.ts';
import { fillDeckGames } from './deck-games.ts';
import { fillSearchKeys } from './search-keys.ts';

const FOLDER = packagePath('sql');
// Version 0.1.0 used the lock number before this one, and a pooler's session may still hold that.
const MIGRATION_LOCK = 0x7ab1eca2;

const files = (): string[] =>
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.sql'))
    .sort();

/**
 * Returns every table that a migration has made. The database may hold other programs' tables,
 * which are left alone.
 */
export const ownTables = (): string[] =>
  files().flatMap(
    (name) => readFileSync(join(FOLDER, name), 'utf8').match(/(?<=^create table )\w+/gm) ?? [],
  );

/** Returns the number of migrations that the database has had. */
export async function schemaVersion(sql: Queries): Promise<number> {
  const { count } = await sql`select where to_regclass('migrations') is not null`;
  return count === 0 ? 0 : (await sql`select from migrations`).count;
}

/** An older program would misread what a newer one has written. */
export function requireKnownVersion(version: number, what: string): void {
  if (version <= files().length) return;
  throw new StartupError(
    `${what} is from a newer Tablecall (schema ${version}; this one knows ${files().length}). Upgrade Tablecall.`,
  );
}

/** Runs the migrations after `from`, up to `to` or the last, without recording them. */
export async function replayMigrations(sql: Queries, from: number, to?: number): Promise<void> {
  for (const name of files().slice(from, to)) await sql.file(join(FOLDER, name));
}

/**
 * Migrating is one transaction, so processes that start together take turns, also through a pooler.
 */
export async function migrate(sql: Sql): Promise<void> {
  const hasFilled = await sql.begin(async (transaction) => {
    await transaction`select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
    const version = await schemaVersion(transaction);
    requireKnownVersion(version, 'The database');
    if (version === 0) {
      await transaction`
        create table if not exists migrations (
          migration_id serial primary key,
          created_at timestamptz not null default now(),
          name text
        )`;
    }
    await replayMigrations(transaction, version);
    for (const name of files().slice(version)) {
      await transaction`
        insert into migrations (migration_id, name) values (${parseInt(name)}, ${name.slice(6)})`;
    }
    await fillDeckGames(transaction);
    return fillSearchKeys(transaction);
  });
  // Listings would otherwise step over the old version of every row, and take three times as long.
  if (hasFilled) await sql`vacuum tournaments`;
}
