import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from '../platform/config.ts';
import { runningServer, type Control } from '../store/control.ts';
import type { CatalogueStatus } from '../protocol/decks.ts';
import { refuse, Refused, type Refusal } from '../protocol/refusals.ts';
import { StartupError } from '../platform/startup-error.ts';
import { openDatabase } from '../store/database.ts';
import { stream } from './sources.ts';
import { CardSync } from './sync.ts';

const POLL_MS = 500;

export type SyncOptions = Pick<Config, 'dataDir' | 'databaseUrl' | 'cardSync'>;

interface OpenFile {
  readable: Readable;
  size: number;
}

/** The Holder is whoever has the database open: this process, or a running server. */
interface Holder {
  status(): Promise<CatalogueStatus>;
  /** May resolve while the sync is still under way. */
  sync(file?: OpenFile): Promise<unknown>;
  close?(): Promise<void>;
}

function server({ url, headers }: Control): Holder {
  async function ask(init: RequestInit): Promise<CatalogueStatus> {
    // With a redirect to allow for, fetch would keep the whole upload in memory.
    const response = await fetch(`${url}/api/admin/cards`, { headers, redirect: 'error', ...init });
    if (!response.ok) throw new Refused((await response.json()) as Refusal);
    return (await response.json()) as CatalogueStatus;
  }
  const upload = ({ readable, size }: OpenFile): RequestInit =>
    ({
      method: 'PUT',
      body: readable,
      duplex: 'half',
      headers: { ...headers, ...(size > 0 && { 'content-length': `${size}` }) },
    }) as unknown as RequestInit;
  return { status: () => ask({}), sync: (file) => ask(file ? upload(file) : { method: 'POST' }) };
}

async function thisProcess(options: SyncOptions): Promise<Holder> {
  const database = await openDatabase(options);
  const sync = new CardSync(database.sql, options.cardSync);
  process.once('SIGINT', () => void sync.stop());
  return {
    status: () => sync.status(),
    sync: (file) => sync.run(file && stream(file.readable, file.size)),
    close: () => database.close(),
  };
}

async function openFile(path: string): Promise<OpenFile> {
  const handle = await open(path).catch((error: Error) => {
    throw new StartupError(`Cannot read ${path}: ${error.message}`);
  });
  const stats = await handle.stat();
  if (stats.isDirectory()) throw new StartupError(`${path} is a folder.`);
  return { readable: handle.createReadStream(), size: stats.size };
}

function showProgress({ progress }: CatalogueStatus): void {
  if (!progress || !process.stderr.isTTY) return;
  const percent = progress.fraction === null ? '' : `${Math.floor(progress.fraction * 100)} %, `;
  process.stderr.write(`${percent}${progress.cards} cards\r`);
}

async function followSync(holder: Holder, file?: OpenFile): Promise<CatalogueStatus> {
  const begun = holder.sync(file).then(() => true);
  for (;;) {
    const hasBegun = await Promise.race([begun, sleep(POLL_MS, false)]);
    const status = await holder.status();
    if (hasBegun && !status.progress) return status;
    showProgress(status);
    if (hasBegun) await sleep(POLL_MS);
  }
}

export async function syncCards(path: string | undefined, options: SyncOptions): Promise<void> {
  let holder: Holder | undefined;
  try {
    if (path === undefined && !options.cardSync) refuse('card-sync-off');
    const file = path === undefined ? undefined : await openFile(path);
    const control = options.databaseUrl ? undefined : runningServer(options.dataDir);
    holder = control ? server(control) : await thisProcess(options);
    const { cards, failure } = await followSync(holder, file);
    if (failure) throw new Refused(failure);
    console.log(`The catalogue has ${cards} cards.`);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new StartupError(`${error.message} The catalogue is as it was.`);
  } finally {
    await holder?.close?.();
  }
}
