// The pattern matches Postgres' error classes for connections, a read-only database, resources (a
// full disk), shutdowns and I/O. It also matches the driver's own codes and the operating system's.
const OUTAGE = /^(08|25006|25P03|53|57P|58|CONNECT|QUEUE_TIMEOUT|QUERY_TIMEOUT|CANCEL_|E[A-Z_]+$)/;

/**
 * Tells whether the database could not be reached or written, rather than refusing a query as
 * wrong.
 */
export const isOutage = (error: unknown): boolean =>
  OUTAGE.test(String((error as { code?: unknown } | null)?.code));
