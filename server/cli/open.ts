// This verb is what a double click does: it opens the running Tablecall, or starts one first.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../platform/config.ts';
import { VERSION } from '../platform/package-root.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { Running } from '../serve.ts';
import { latestBackup } from '../store/backup-names.ts';
import { offeredControl, withdrawControl } from '../store/control.ts';
import { attemptLock, isDataDirLocked } from '../store/data-dir.ts';
import { openInBrowser } from './browser.ts';

const WAIT_FOR_OTHER_MS = 60_000;
const SPARE_PORTS = 20;

interface Opening {
  localUrl: string;
  adminPath?: string;
  version?: string;
}

const pageOf = ({ localUrl, adminPath }: Opening): string =>
  localUrl + (adminPath ? `${adminPath}&next=/new` : '/');

async function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return terminal.question(question).finally(() => terminal.close());
}

async function askRunning(dataDir: string): Promise<Opening | undefined> {
  try {
    const { url, headers } = offeredControl(dataDir);
    const signal = AbortSignal.timeout(5_000);
    const answer = await fetch(`${url}/api/opening`, { method: 'POST', headers, signal });
    return answer.ok ? { ...((await answer.json()) as Opening), localUrl: url } : undefined;
  } catch {
    // It is still starting, or it is stopping.
    return undefined;
  }
}

/** Returns the Tablecall that runs on this data, or nothing once this process may be that one. */
async function findRunning(dataDir: string): Promise<Opening | undefined> {
  for (const start = Date.now(); Date.now() - start < WAIT_FOR_OTHER_MS; await sleep(200)) {
    // This lock is held from the click on, so two clicks never race for the database's own.
    const lock = attemptLock(dataDir, 'open.lock');
    if (lock && !isDataDirLocked(dataDir)) return undefined;
    lock?.release();
    const running = await askRunning(dataDir);
    if (running) return running;
  }
  throw new StartupError(
    `Another Tablecall is using ${resolve(dataDir)} and does not answer. Close its window, and start again.`,
  );
}

/** Nobody who double-clicks has the command line that the damage's sentence names. */
async function serveOrMend(config: Config): Promise<Running> {
  const { runServer } = await import('./run-server.ts');
  const { DamagedDatabase } = await import('../store/embedded-folder.ts');
  return runServer(config).catch(async (error: unknown) => {
    const backup = latestBackup(config.dataDir);
    if (!(error instanceof DamagedDatabase && backup && process.stdin.isTTY)) throw error;
    const answer = await ask(
      `The database is damaged. Its latest backup is ${backup}.\nGo on from there? What was changed since is lost, and the damaged database is kept. Type yes: `,
    );
    if (!/^(y|yes|j|ja)$/i.test(answer.trim())) throw error;
    const { restore } = await import('../backup/verbs.ts');
    await restore(backup, { dataDir: config.dataDir, replace: true });
    return runServer(config);
  });
}

async function start(config: Config, isPortChosen: boolean): Promise<Running> {
  console.log(
    'Starting Tablecall. The first time takes a few seconds more, then the browser opens.',
  );
  withdrawControl(config.dataDir);
  // Phones know the address of the last start, so a spare port is kept after the usual one is free.
  const portFile = join(config.dataDir, 'port');
  const kept = !isPortChosen && existsSync(portFile) && Number(readFileSync(portFile, 'utf8'));
  const port = kept || config.port;
  const next = Array.from({ length: SPARE_PORTS }, (_, i) => port + i + 1);
  const sparePorts = [...next.filter((spare) => spare <= 65_535), 0];

  const running = await serveOrMend({ ...config, port, sparePorts, opened: true });
  const taken = new URL(running.localUrl).port || '80';
  writeFileSync(portFile, taken);
  if (port !== 0 && taken !== `${port}`) console.log(`Port ${port} is busy, so it uses ${taken}.`);
  return running;
}

export async function open(config: Config, isPortChosen: boolean): Promise<void> {
  const other = await findRunning(config.dataDir);
  if (other) {
    console.log(`Tablecall is running already: ${pageOf(other)}`);
    await openInBrowser(pageOf(other));
    if (other.version === VERSION) return;
    throw new StartupError(
      `The one that runs is version ${other.version}. To use ${VERSION}, close its window and start again.`,
    );
  }
  const running = await start(config, isPortChosen);
  const { greeting } = await import('./run-server.ts');
  const closing = [
    `Your tournaments are kept in ${resolve(config.dataDir)}.`,
    'Leave this window open during the event. Closing it, or Ctrl+C, stops Tablecall.',
  ];
  console.log(greeting(running, closing));
  await openInBrowser(pageOf(running));
}
