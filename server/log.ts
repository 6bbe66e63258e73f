import { format } from 'node:util';
import { destination, pino } from 'pino';

const REPEAT_AFTER_MS = 5_000;

/** JSON lines on standard error; standard output has the greeting for people. */
export const log = pino(
  {
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  // A full disk under the log must not stop the event.
  destination({ dest: 2, sync: true, retryEAGAIN: () => false }).on('error', () => {}),
);

let last = { line: '', at: 0 };

/**
 * Only the stack is logged: an error's other fields can hold a query's parameters, and those keys.
 * In an outage every request fails alike, so repeats are left out for a while.
 */
export function logError(doing: string, error: unknown): void {
  const cause = error instanceof Error ? (error.stack ?? error.message) : String(error);
  const line = `${doing} ${cause}`;
  if (line === last.line && Date.now() - last.at < REPEAT_AFTER_MS) return;
  last = { line, at: Date.now() };
  log.error({ cause }, `failed ${doing}`);
}

const at =
  (level: 'debug' | 'warn') =>
  (...parts: unknown[]): void =>
    log[level]({ source: 'colyseus' }, format(...parts));

// Its errors are mostly of sockets that came too late or left early.
export const colyseusLogger = {
  trace: at('debug'),
  debug: at('debug'),
  info: at('debug'),
  warn: at('warn'),
  error: at('warn'),
};
