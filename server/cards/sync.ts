import { repeat, type Job } from '../platform/jobs.ts';
import type { CatalogueStatus } from '../protocol/decks.ts';
import { refusal, refuse, Refused } from '../protocol/refusals.ts';
import type { Sql } from '../store/connection.ts';
import { printingsIn } from './bulk-file.ts';
import { hasAllLanguages } from './catalogue.ts';
import { download, SCRYFALL_BULK_DATA, type BulkFile, type Source } from './sources.ts';
import { SILENT_SECONDS, Staging } from './staging.ts';

const STALLED_MS = 30_000;
const REPORT_EVERY_MS = 1_000;
const LOOK_EVERY_MS = 3_600_000;
// Bans are announced on a weekday and take effect at once, so a week would be too long.
const FRESH_FOR_DAYS = 3;

async function load(staging: Staging, file: BulkFile, onBytes: () => void): Promise<void> {
  let read = 0;
  async function* counted(): AsyncIterable<Uint8Array> {
    for await (const chunk of file.bytes) {
      read += chunk.length;
      yield chunk;
    }
  }
  let flushedAt = Date.now();
  for await (const printings of printingsIn(counted())) {
    for (const printing of printings) staging.add(printing);
    if (staging.isBatchFull || Date.now() - flushedAt > REPORT_EVERY_MS) {
      await staging.flush(file.size ? Math.min(1, read / file.size) : null);
      flushedAt = Date.now();
    }
    onBytes();
  }
  await staging.publish(file.version ?? null);
}

/** Loads the card catalogue. Whatever goes wrong, the old one stays. */
export class CardSync {
  readonly #sql: Sql;
  readonly #mayDownload: boolean;
  readonly #scryfall: Source;
  readonly #running = new Map<AbortController, Promise<unknown>>();
  #job: Job | undefined;

  constructor(sql: Sql, mayDownload: boolean, listingUrl: string = SCRYFALL_BULK_DATA) {
    this.#sql = sql;
    this.#mayDownload = mayDownload;
    this.#scryfall = async (signal, loaded) => {
      const type = (await hasAllLanguages(sql)) ? 'all_cards' : 'default_cards';
      return download(listingUrl, type)(signal, loaded);
    };
  }

  /** Resolves once the sync has begun. `done` and the status tell how it ends. */
  async start(source?: Source): Promise<{ done: Promise<void> }> {
    if (!source && !this.#mayDownload) refuse('card-sync-off');
    const staging = await Staging.open(this.#sql);
    const controller = new AbortController();
    const done = this.#run(staging, source ?? this.#scryfall, controller);
    const settled = done.catch(() => {}).finally(() => this.#running.delete(controller));
    this.#running.set(controller, settled);
    return { done };
  }

  async run(source?: Source): Promise<void> {
    await (
      await this.start(source)
    ).done;
  }

  /** Downloads now and then, where that is allowed. */
  keepFresh(): this {
    if (!this.#mayDownload) return this;
    this.#job = repeat('refreshing the card catalogue', LOOK_EVERY_MS, async (stopped) => {
      const [fresh] = await this.#sql`
        select from card_catalogue
        where checked_at > now() - make_interval(days => ${FRESH_FOR_DAYS})`;
      if (fresh || stopped.aborted) return;
      // A venue without internet is no fault to log. The Admin page shows what happened.
      await this.start().catch((error: unknown) => {
        if (!(error instanceof Refused)) throw error;
      });
    });
    return this;
  }

  async status(): Promise<CatalogueStatus> {
    const [row] = await this.#sql<Omit<CatalogueStatus, 'mayDownload'>[]>`
      select cards, to_json(loaded_at) as "loadedAt", failure,
        case when sync is not null
          and sync_heard_at >= now() - make_interval(secs => ${SILENT_SECONDS})
        then json_build_object('cards', sync_cards, 'fraction', sync_fraction) end as progress
      from card_catalogue`;
    return { ...row!, mayDownload: this.#mayDownload };
  }

  async stop(): Promise<void> {
    await this.#job?.stop();
    for (const controller of this.#running.keys())
      controller.abort(new Refused(refusal('card-sync-stopped')));
    await Promise.all(this.#running.values());
  }

  async #run(staging: Staging, source: Source, controller: AbortController): Promise<void> {
    const { signal } = controller;
    const watchdog = setTimeout(
      () => controller.abort(new Refused(refusal('card-sync-stalled'))),
      STALLED_MS,
    );
    try {
      const file = await source(signal, staging.loaded);
      await (file ? load(staging, file, () => watchdog.refresh()) : staging.discard());
    } catch (error) {
      const cause = (signal.aborted ? signal.reason : error) as Error;
      // Any other failure is reported in the words of the network or of gzip.
      const failure =
        cause instanceof Refused
          ? cause.refusal
          : refusal('card-file-unreadable', { problem: cause.message });
      await staging.discard(failure);
      throw new Refused(failure);
    } finally {
      clearTimeout(watchdog);
    }
  }
}
