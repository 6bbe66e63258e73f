import { LRUCache } from 'lru-cache';
import { format } from 'node:util';
import { destination, pino } from 'pino';

const REPEAT_AFTER_MS = 60_000;

/** The log is JSON lines on standard error, because standard output has the greeting for people. */
export const log = pino(
  {
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  // A full disk under the log must not stop the event.
  destination({ dest: 2, sync: true, retryEAGAIN: () => false }).on('error', () => {}),
);

const lately = new LRUCache<string, true>({ max: 200, ttl: REPEAT_AFTER_MS });

/** In an outage every request and job fails alike, and the repeats would bury its cause. */
function isRepeat(line: string): boolean {
  if (lately.has(line)) return true;
  lately.set(line, true);
  return false;
}

/**
 * Only the stack is logged, because an error's other fields can hold a query's parameters, which
 * can include keys.
 */
export function logError(doing: string, error: unknown): void {
  const cause = error instanceof Error ? (error.stack ?? error.message) : String(error);
  const [headline] = cause.split('\n');
  if (!isRepeat(`${doing} ${headline}`)) log.error({ cause }, `failed ${doing}`);
}

const at =
  (level: 'debug' | 'warn') =>
  (...parts: unknown[]): void =>
    log[level]({ source: 'colyseus' }, format(...parts));

// Colyseus' errors are only warnings here, because most are about sockets that came too late or
// left early.
export const colyseusLogger = {
  trace: at('debug'),
  debug: at('debug'),
  info: at('debug'),
  warn: at('warn'),
  error: at('warn'),
};
