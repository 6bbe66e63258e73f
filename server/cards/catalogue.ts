import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { foldCardName, type Card, type DeckEntry } from '../../engine/index.ts';
import type { Queries, Sql } from '../store/connection.ts';
import {
  identified,
  keysOf,
  meanings,
  type Candidate,
  type Clues,
  type Identified,
} from './identify.ts';
import { nearestNames, type KnownName } from './nearest.ts';
import { oracleKeys, RANKS } from './scryfall-card.ts';

const KEYS_CACHED = 30_000;
const KEYS_A_QUERY = 500;
const NAMES_A_QUERY = 2_000;

type Found = Map<string, Candidate[]>;

/** The Vocabulary holds the English card names, and the words that they are made of. */
interface Vocabulary {
  names: KnownName[];
  words: Set<string>;
}

/** Shorter words, such as "de" and "der", occur in English names too. */
const wordsOf = (key: string): string[] => key.match(/\p{L}{4,}/gu) ?? [];

/** An Edition is one load of the catalogue, with a cache of what has been read from it. */
export class Edition {
  readonly revision: string;
  readonly #sql: Sql;
  readonly #candidates = new LRUCache<string, Candidate[]>({ max: KEYS_CACHED });
  readonly #suggestions = new LRUCache<string, string[]>({ max: KEYS_CACHED / 10 });
  #known: Promise<Vocabulary> | undefined;

  constructor(sql: Sql, revision: string) {
    this.#sql = sql;
    this.revision = revision;
  }

  async identify(entries: DeckEntry[]): Promise<Identified[]> {
    const keys = entries.map(keysOf);
    const wanted: string[] = [];
    for (const { whole, front, printing } of keys) wanted.push(whole, front, printing ?? whole);
    const found = await this.#find(wanted);
    const clues = entries.map((entry, i): Clues => {
      const { whole, front, printing } = keys[i]!;
      const named = found.get(whole)!;
      return {
        entry,
        named: named.length > 0 ? named : found.get(front)!,
        printed: printing ? found.get(printing)!.map(({ card }) => card) : [],
      };
    });
    return identified(clues, (name, printed) => this.#isMeantOtherwise(name, printed));
  }

  async suggest(name: string): Promise<string[]> {
    const key = foldCardName(name);
    const ambiguous = meanings(name, (await this.#find([key])).get(key)!);
    if (ambiguous.length > 0) return ambiguous.map((card) => card.name);
    const cached = this.#suggestions.get(key);
    if (cached) return cached;
    const { names } = await this.#vocabulary();
    // Each search takes milliseconds, and a list may need many.
    await nextTurn();
    const suggestions = nearestNames(key, names);
    this.#suggestions.set(key, suggestions);
    return suggestions;
  }

  /**
   * Tells whether an unknown name looks like another English name, and not like a translation or a
   * misspelling of the printed card.
   */
  async #isMeantOtherwise(name: string, printed: Card): Promise<boolean> {
    const [nearest] = await this.suggest(name);
    if (nearest) return nearest !== printed.name;
    const { words } = await this.#vocabulary();
    const own = wordsOf(foldCardName(printed.name));
    return wordsOf(foldCardName(name)).some((word) => words.has(word) && !own.includes(word));
  }

  #vocabulary(): Promise<Vocabulary> {
    return (this.#known ??= this.#allNames().then((names) => ({
      names,
      words: new Set(names.flatMap(({ key }) => wordsOf(key))),
    })));
  }

  async #find(keys: string[]): Promise<Found> {
    const found: Found = new Map();
    const missing: string[] = [];
    for (const key of new Set(keys)) {
      const cached = this.#candidates.get(key);
      found.set(key, cached ?? []);
      if (!cached) missing.push(key);
    }
    for (let from = 0; from < missing.length; from += KEYS_A_QUERY) {
      const batch = missing.slice(from, from + KEYS_A_QUERY);
      const rows = await this.#sql<(Candidate & { key: string })[]>`
        select key, rank, (select card from cards where id = card_id)
        from card_names where key = any(${batch}::text[])`;
      for (const { key, ...candidate } of rows) found.get(key)!.push(candidate);
      for (const key of batch) this.#candidates.set(key, found.get(key));
    }
    return found;
  }

  async #allNames(): Promise<KnownName[]> {
    const names: KnownName[] = [];
    try {
      for (let last = '', more = true; more;) {
        const rows = await this.#sql<{ id: string; name: string }[]>`
          select id, name from cards where id > ${last} order by id limit ${NAMES_A_QUERY}`;
        for (const { name } of rows) {
          for (const [key, rank] of oracleKeys({ name })) {
            if (rank <= RANKS.front) names.push({ key, name });
          }
        }
        more = rows.length === NAMES_A_QUERY;
        last = rows.at(-1)?.id ?? '';
      }
    } catch (error) {
      this.#known = undefined;
      throw error;
    }
    return names;
  }
}

export class Catalogue {
  readonly #sql: Sql;
  #edition: Edition | undefined;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /**
   * Returns undefined while there is no catalogue. The revision is read each time, because any
   * process may have loaded a new one.
   */
  async current(): Promise<Edition | undefined> {
    const [row] = await this.#sql<{ revision: string | null }[]>`
      select revision from card_catalogue`;
    if (!row?.revision) return undefined;
    if (this.#edition?.revision !== row.revision) {
      this.#edition = new Edition(this.#sql, row.revision);
    }
    return this.#edition;
  }
}

/** Tells whether the catalogue came from Scryfall's file of all languages. */
export async function hasAllLanguages(sql: Queries): Promise<boolean> {
  // The file of all languages has several foreign names a card, and the English file about one for
  // every ten cards. The key of a printing begins with "#", and so sorts before every name.
  const { count } = await sql`
    select from card_names where rank = ${RANKS.other} and key >= '$'
    offset (select cards / 4 from card_catalogue) limit 1`;
  return count > 0;
}
