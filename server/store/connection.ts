import type postgres from 'postgres';

export type Sql = postgres.Sql;

/** Queries run on either the pool or a transaction. */
export type Queries = postgres.ISql;

/** A database that is only read, for a backup, may be on a full disk or partly damaged. */
export type Purpose = 'serving' | 'changing' | 'reading';

export interface Connection {
  sql: Sql;
  close(): Promise<void>;
}

/** The embedded database has one connection, which everything shares. */
export const isEmbedded = (sql: Sql): boolean => sql.options.max === 1;
