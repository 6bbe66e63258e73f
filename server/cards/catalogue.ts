import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { foldCardName, type Card, type DeckEntry, type KnownEntry } from '../../engine/index.ts';
import type { Sql } from '../store/connection.ts';
import { nearestNames, type KnownName } from './nearest.ts';
import { isPlayable, oracleKeys, printingKey, RANKS } from './scryfall-card.ts';

const KEYS_CACHED = 30_000;
const KEYS_A_QUERY = 500;
const NAMES_A_QUERY = 2_000;

interface Candidate {
  card: Card;
  rank: number;
}

type Found = Map<string, Candidate[]>;

/** Narrows to those that fit, unless none does. */
function preferring(cards: Card[], fits: (card: Card) => boolean): Card[] {
  const fitting = cards.filter(fits);
  return fitting.length > 0 ? fitting : cards;
}

/** The cards that a name may mean. More than one only where nothing in the name decides. */
function meanings(name: string, candidates: Candidate[]): Card[] {
  if (candidates.length <= 1) return candidates.map(({ card }) => card);
  const best = Math.min(...candidates.map(({ rank }) => rank));
  const ranked = candidates.filter(({ rank }) => rank === best).map(({ card }) => card);
  // Joke cards borrow real names, to the letter or but for a comma.
  const exact = preferring(ranked, (card) => card.name.toLowerCase() === name.toLowerCase());
  const cards = preferring(exact, isPlayable);
  return cards.every((card) => card.name === cards[0]!.name) ? cards.slice(0, 1) : cards;
}

/** One load of the catalogue, with what has been read from it. */
export class Edition {
  readonly revision: string;
  readonly #sql: Sql;
  readonly #candidates = new LRUCache<string, Candidate[]>({ max: KEYS_CACHED });
  readonly #suggestions = new LRUCache<string, string[]>({ max: KEYS_CACHED / 10 });
  #names: Promise<KnownName[]> | undefined;

  constructor(sql: Sql, revision: string) {
    this.#sql = sql;
    this.revision = revision;
  }

  /** By whole name first. Then by set and number, and last by the front face alone. */
  async identify(entries: DeckEntry[]): Promise<KnownEntry[]> {
    const keys = entries.map(({ name }) => foldCardName(name));
    const byName = await this.#find(keys);
    const named = entries.map(({ name }, i) => meanings(name, byName.get(keys[i]!)!));
    const otherKeys = entries.map(({ set, number }, i) =>
      named[i]!.length === 1
        ? []
        : [...(set && number ? [printingKey(set, number)] : []), keys[i]!.split('/', 1)[0]!],
    );
    const byOther = await this.#find(otherKeys.flat());
    return entries.map((entry, i) => {
      const others = otherKeys[i]!.map((key) => meanings(entry.name, byOther.get(key)!));
      return { ...entry, card: [named[i]!, ...others].find((cards) => cards.length === 1)?.[0] };
    });
  }

  async suggest(name: string): Promise<string[]> {
    const key = foldCardName(name);
    const ambiguous = meanings(name, (await this.#find([key])).get(key)!);
    if (ambiguous.length > 0) return ambiguous.map((card) => card.name);
    const cached = this.#suggestions.get(key);
    if (cached) return cached;
    const names = await (this.#names ??= this.#allNames());
    // Each search takes milliseconds, and a list may need many.
    await nextTurn();
    const suggestions = nearestNames(key, names);
    this.#suggestions.set(key, suggestions);
    return suggestions;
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
      this.#names = undefined;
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

  /** Undefined while there is no catalogue. Any process may have loaded a new one. */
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
