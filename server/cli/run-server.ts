import { renderUnicodeCompact } from 'uqr';
import type { Config } from '../config.ts';
import { logError } from '../log.ts';
import { serve, type Running } from '../serve.ts';

export const qrCode = (url: string): string =>
  renderUnicodeCompact(url, { border: 2 }).replace(/^/gm, '  ');

/** Serves until the process is told to stop, and then finishes the commands it has taken. */
export async function runServer(config: Config, afterwards?: () => void): Promise<Running> {
  const running = await serve(config);
  let stopping: Promise<void> | undefined;
  const stop = (): void => {
    // Ctrl+C arrives twice under npm: from the terminal, and passed on.
    stopping ??= running
      .close()
      .catch((error: unknown) => logError('stopping', error))
      .finally(() => {
        afterwards?.();
        process.exit();
      });
  };
  process.on('SIGINT', stop).on('SIGTERM', stop).on('SIGHUP', stop);
  return running;
}

export function greeting({ localUrl, publicUrls: [first, ...others], adminPath }: Running): string {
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
  return [...lines, '', 'Stop it with Ctrl+C.'].join('\n');
}
