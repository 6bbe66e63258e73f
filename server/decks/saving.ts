import { createHash, randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { gameOf, type Decklist } from '../../engine/index.ts';
import { DECK_LIMITS, type DeckChanges, type DeckFields, type NewDeck } from '../protocol/decks.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Queries, Sql } from '../store/connection.ts';
import { readList } from '../tournament/decks/read-list.ts';
import { factsOf } from '../tournament/decks/versions.ts';
import { fixOverdueCopies } from './deadline.ts';
import { renewFollowers } from './registered.ts';

type Details = Omit<DeckFields, 'list'>;

/** A Reading holds a list as it was typed and as it was read. */
interface Reading {
  list: string;
  decklist: Decklist;
}

/** An OwnDeck identifies a deck by its id and its owner's Account. */
export interface OwnDeck {
  id: string;
  accountId: string;
}

const detailsOf = ({ name, game, format, bracket, public: isPublic }: Details): Details => ({
  name,
  game,
  format: game === 'magic' ? format : null,
  bracket: game === 'magic' && format === 'commander' ? bracket : null,
  public: isPublic,
});

async function addVersion(
  sql: Queries,
  id: string,
  version: number,
  { list, decklist, before }: Reading & { before?: Decklist },
): Promise<void> {
  const { size, changes } = factsOf(decklist, before);
  await sql`
    insert into deck_versions (deck_id, version, list, decklist, size, changes)
    values (${id}, ${version}, ${list}, ${JSON.stringify(decklist)}::text::json, ${size},
      ${JSON.stringify(changes)}::text::json)`;
}

/** Returns the same id for a repeated request, and never that id for another Account. */
const idFor = (accountId: string, requestId: string = randomUUID()): string =>
  createHash('sha256')
    .update(`${accountId} ${requestId}`)
    .digest('hex')
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');

export async function createDeck(sql: Sql, accountId: string, deck: NewDeck): Promise<string> {
  const decklist = readList(deck.list, deck.game ?? (deck.format ? 'magic' : undefined));
  const details = detailsOf({
    format: null,
    bracket: null,
    public: false,
    ...deck,
    game: gameOf(decklist),
  });
  const id = idFor(accountId, deck.requestId);
  await sql.begin(async (transaction) => {
    const row = { ...details, id, account_id: accountId, version: 1 };
    const made = await transaction`insert into decks ${transaction(row)} on conflict do nothing`;
    if (made.count === 0) return;
    const { count } = await transaction`select from decks where account_id = ${accountId}`;
    if (count > DECK_LIMITS.decks) refuse('too-many-decks', { limit: DECK_LIMITS.decks });
    await addVersion(transaction, id, 1, { list: deck.list, decklist });
  });
  return id;
}

/** Locks the deck until the transaction ends. Somebody else's deck counts as not found. */
export async function lockDeck(
  sql: Queries,
  { id, accountId }: OwnDeck,
): Promise<Details & { version: number }> {
  const [deck] = await sql<(Details & { version: number })[]>`
    select name, game, format, bracket, public, version from decks
    where id = ${id} and account_id = ${accountId} for no key update`;
  return deck ?? refuse('not-found');
}

async function readingAt(sql: Queries, id: string, version: number): Promise<Reading | undefined> {
  const [reading] = await sql<Reading[]>`
    select list, decklist from deck_versions where deck_id = ${id} and version = ${version}`;
  return reading;
}

/**
 * A changed list is a new version, and so is one that is now read otherwise than when it was
 * stored. Gives the latest version's number.
 */
export async function changeDeck(
  sql: Sql,
  deck: OwnDeck,
  { list, basedOn, ...changes }: DeckChanges,
): Promise<number> {
  return sql.begin(async (transaction) => {
    const stored = await lockDeck(transaction, deck);
    let { version } = stored;
    const latest = await readingAt(transaction, deck.id, version);
    const { game = stored.game } = changes;
    // Under another Game the same text is another list.
    const text = list ?? (game === stored.game ? undefined : latest!.list);
    const next = text === undefined ? undefined : { list: text, decklist: readList(text, game) };
    const isNew = next && !isDeepStrictEqual(next, latest);
    if (isNew && list !== undefined && basedOn !== undefined && basedOn !== version) {
      // A list that was not edited yields to the later one.
      const base = await readingAt(transaction, deck.id, basedOn);
      if (list !== base?.list || game !== stored.game) refuse('deck-changed', { version });
    } else if (isNew) {
      const limit = DECK_LIMITS.versions;
      if (++version > limit) refuse('too-many-versions', { limit });
      await addVersion(transaction, deck.id, version, { ...next, before: latest!.decklist });
    }
    const row = { ...detailsOf({ ...stored, ...changes }), version };
    await transaction`update decks set ${transaction(row)}, updated_at = now() where id = ${deck.id}`;
    await fixOverdueCopies(transaction, deck.id);
    await renewFollowers(transaction, deck.id);
    return version;
  });
}

export async function deleteDeck(sql: Sql, { id, accountId }: OwnDeck): Promise<void> {
  const { count } = await sql`delete from decks where id = ${id} and account_id = ${accountId}`;
  if (count === 0) refuse('not-found');
}
