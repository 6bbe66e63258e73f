import { randomUUID } from 'node:crypto';
import type { Card } from '../../engine/index.ts';
import { refuse, type Refusal } from '../protocol/refusals.ts';
import type { Queries, Sql } from '../store/connection.ts';
import {
  cardOf,
  isPlayable,
  oracleKeys,
  printingKeys,
  type ScryfallCard,
} from './scryfall-card.ts';

/** A sync that has written nothing for this long has died with its process. */
export const SILENT_SECONDS = 60;
// A batch is small enough that a Result which arrives meanwhile is not kept waiting for the one
// connection.
const ROWS_A_BATCH = 400;

/**
 * `Staging` holds the next catalogue while it is being loaded. Readers see none of it before
 * `publish`.
 */
export class Staging {
  readonly #sql: Sql;
  readonly #id = randomUUID();
  /** For each card, this rates how well the printing that it was taken from stands for it. */
  readonly #merits = new Map<string, number>();
  readonly #cards = new Map<string, Card>();
  #names: { key: string; card_id: string; rank: number }[] = [];
  /** `loaded` is Scryfall's version of the catalogue that this one is to replace. */
  loaded: string | null = null;

  /** Refuses while another sync is under way, in whichever process. */
  static async open(sql: Sql): Promise<Staging> {
    const staging = new Staging(sql);
    await sql.begin(async (transaction) => {
      const [claimed] = await transaction<{ loaded: string | null }[]>`
        update card_catalogue
        set sync = ${staging.#id}, sync_heard_at = now(), sync_cards = 0, sync_fraction = null,
          failure = null
        where sync is null or sync_heard_at < now() - make_interval(secs => ${SILENT_SECONDS})
        returning source_version as loaded`;
      staging.loaded = (claimed ?? refuse('card-sync-running')).loaded;
      await transaction`drop table if exists next_cards, next_card_names`;
      await transaction`create table next_cards (like cards including all)`;
      await transaction`create table next_card_names (like card_names including all)`;
    });
    return staging;
  }

  private constructor(sql: Sql) {
    this.#sql = sql;
  }

  get isBatchFull(): boolean {
    return this.#cards.size + this.#names.length >= ROWS_A_BATCH;
  }

  add(printing: ScryfallCard): void {
    const card = cardOf(printing);
    if (!card) return;
    const keys = printingKeys(printing);
    // A souvenir printing may be legal nowhere, and a reversible one has an odd name.
    const merit = 2 * Number(isPlayable(card)) + Number(printing.layout !== 'reversible_card');
    if (merit > (this.#merits.get(card.id) ?? -1)) {
      this.#merits.set(card.id, merit);
      this.#cards.set(card.id, card);
      keys.unshift(...oracleKeys(card));
    }
    for (const [key, rank] of keys) this.#names.push({ key, card_id: card.id, rank });
  }

  async flush(fraction: number | null): Promise<void> {
    const cards = [...this.#cards.values()].map((card) => ({ id: card.id, name: card.name, card }));
    const names = this.#names;
    this.#cards.clear();
    this.#names = [];
    await this.#whileMine(async (sql) => {
      // A crash loses the whole sync anyway, so no batch need wait for the disk.
      await sql`set local synchronous_commit = off`;
      await sql`
        insert into next_cards
        select * from json_populate_recordset(null::cards, ${JSON.stringify(cards)}::text::json)
        on conflict (id) do update set name = excluded.name, card = excluded.card`;
      await sql`
        insert into next_card_names
        select * from json_populate_recordset(null::card_names, ${JSON.stringify(names)}::text::json)
        on conflict do nothing`;
      await sql`
        update card_catalogue set sync_cards = ${this.#merits.size}, sync_fraction = ${fraction}`;
    });
  }

  async publish(version: string | null): Promise<void> {
    if (this.#merits.size === 0) refuse('card-file-empty');
    await this.flush(1);
    await this.#whileMine(async (sql) => {
      // The tables are named in the order in which readers lock them.
      await sql`drop table card_names, cards`;
      await sql`alter table next_cards rename to cards`;
      await sql`alter table next_card_names rename to card_names`;
      await sql`
        update card_catalogue
        set revision = sync, sync = null, cards = ${this.#merits.size}, loaded_at = now(),
          checked_at = now(), source_version = ${version}`;
    });
  }

  /**
   * Ends the sync and keeps the old catalogue, after a failure or because it is already the latest.
   */
  async discard(failure?: Refusal): Promise<void> {
    await this.#sql.begin(async (sql) => {
      const { count } = await sql`
        update card_catalogue
        set sync = null, ${failure ? sql`failure = ${JSON.stringify(failure)}::text::json` : sql`checked_at = now()`}
        where sync = ${this.#id}`;
      if (count > 0) await sql`drop table next_cards, next_card_names`;
    });
  }

  async #whileMine(work: (sql: Queries) => Promise<void>): Promise<void> {
    await this.#sql.begin(async (sql) => {
      const { count } = await sql`
        update card_catalogue set sync_heard_at = now() where sync = ${this.#id}`;
      if (count === 0) refuse('card-sync-stopped');
      await work(sql);
    });
  }
}
