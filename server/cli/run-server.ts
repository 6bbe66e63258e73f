import { setTimeout as sleep } from 'node:timers/promises';
import { renderUnicodeCompact } from 'uqr';
import type { Config } from '../platform/config.ts';
import { log, logError } from '../platform/logger.ts';
import { serve, type Running } from '../serve.ts';

/** Whatever is acknowledged is saved, so a database or Redis that is away is not waited for. */
const STOP_WITHIN_MS = 8_000;

export const qrCode = (url: string): string =>
  renderUnicodeCompact(url, { border: 2 }).replace(/^/gm, '  ');

/** Serves until the process is told to stop, and then finishes the commands it has taken. */
export async function runServer(config: Config, afterwards?: () => void): Promise<Running> {
  log.level = config.logLevel ?? log.level;
  const running = await serve(config);
  // Colyseus leaves promises unawaited. One that fails must not end every room's event.
  process.on('unhandledRejection', (error) => logError('in the background', error));
  let stopping: Promise<void> | undefined;
  const stop = (): void => {
    // Ctrl+C arrives twice under npm: from the terminal, and passed on.
    stopping ??= Promise.race([running.close(), sleep(STOP_WITHIN_MS)])
      .catch((error: unknown) => logError('stopping', error))
      .finally(() => {
        afterwards?.();
        process.exit();
      });
  };
  process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop);
  return running;
}

export function greeting(
  { localUrl, publicUrls: [first, ...others], adminPath }: Running,
  closing = ['Stop it with Ctrl+C.'],
): string {
  const phones = first
    ? [
        `  Phones:        ${first}`,
        ...others.map((url) => `             or  ${url}`),
        '',
        qrCode(first),
      ]
    : ['  Phones cannot reach it: it is listening on no network.'];
  const lines = ['Tablecall is running.', '', `  This computer: ${localUrl}`, ...phones];
  if (adminPath) lines.push('', `  To become its Admin, open once: ${localUrl}${adminPath}`);
  return [...lines, '', ...closing].join('\n');
}
