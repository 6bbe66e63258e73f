// Every way to a Registered deck goes through `visibleTo`.
import { LRUCache } from 'lru-cache';
import type postgres from 'postgres';
import {
  cardNameOf,
  countOf,
  gameOf,
  type GameId,
  inZones,
  type KnownEntry,
  type ParticipantId,
} from '../../engine/index.ts';
import { readInBatches } from '../platform/batches.ts';
import type { Catalogue, Edition } from '../cards/catalogue.ts';
import type {
  CardList,
  ParticipantDeck,
  RegisteredDeck,
  RegisteredList,
} from '../protocol/decks.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Queries } from '../store/connection.ts';
import { isIncognito } from '../store/listings.ts';
import type { Access } from '../tournament/access.ts';
import { hasSay } from '../tournament/decks/decisions.ts';
import { hasAgreed, listsOpenTo } from '../tournament/decks/open-lists.ts';
import { arePastDue, readsAllLists } from '../tournament/view/lists.ts';
import { keptList } from '../tournament/decks/read-list.ts';
import type { Tournament } from '../tournament/state.ts';
import { deckInPlay } from '../tournament/view/deck-phases.ts';

import { phaseAt } from '../tournament/view/plan.ts';
import { withoutMaybeboard } from './cards-alone.ts';
import { decksOf } from './reading.ts';
import { follows } from './registered.ts';
import { cardsOf, judge, sheetOf, type Against, type StoredDeck } from './sheet.ts';

const WARNINGS_LISTED = 40;
const COMMANDERS_LISTED = 4;

interface Stores {
  sql: Queries;
  catalogue: Catalogue;
}

interface Reader {
  tournament: Tournament;
  access: Access;
  /** `phase` is the Phase that the decks belong to. */
  phase: number;
}

interface Row extends Pick<RegisteredDeck, 'participant' | 'name' | 'shared'> {
  revision: string;
}

interface Copy extends StoredDeck {
  typed: string;
  isPasted: boolean;
}

const copyColumns = (sql: Queries): postgres.Fragment =>
  sql`format, bracket, decklist, list as typed, deck_version is null as "isPasted"`;

/**
 * A list that never stated its Game is read for the Tournament's, which may have changed since. An
 * Account's deck is never shown as typed that way, because its comments are its owner's.
 */
function readFor(game: GameId, { format, bracket, decklist, typed, isPasted }: Copy): StoredDeck {
  const isUnstated = isPasted || (!decklist.game && !format && game !== 'other');
  const isOutdated = isUnstated && gameOf(decklist) !== game;
  return { format, bracket, decklist: isOutdated ? keptList(typed, game) : decklist };
}

type Digest = Required<Omit<RegisteredDeck, keyof Row | 'open'>>;

/** The Organizer's page asks again after every registration, so each list is judged once. */
const digests = new LRUCache<string, Digest>({
  maxSize: 200_000,
  sizeCalculation: ({ check }) => 4 + check.warnings.length,
});

function visibleTo(sql: Queries, { tournament, access, phase }: Reader): postgres.Fragment {
  const { view } = tournament;
  return sql`tournament_id = ${view.id} and phase = ${phase} and (
    ${readsAllLists(access)} or participant = ${access.participant}::text
    or participant = any(${phase === deckInPlay(view) ? listsOpenTo(tournament, access.participant) : []}::text[])
    or (shared and ${view.status === 'finished'}))`;
}

const againstFor = ({
  tournament: { view },
  phase,
}: Reader): { game: GameId; format: string | null } => ({
  game: view.settings.game,
  format: phaseAt(view, phase).format ?? null,
});

function colorsOf(entries: KnownEntry[]): string | null {
  const identities = entries.flatMap(({ card }) => card?.colorIdentity ?? []);
  if (identities.length === 0) return null;
  const all = identities.join('');
  return [...'WUBRG'].filter((color) => all.includes(color)).join('');
}

async function digestOf(
  edition: Edition | undefined,
  deck: StoredDeck,
  against: Against,
): Promise<Digest> {
  const { entries, warnings, ...check } = await judge(edition, deck, against);
  const played = inZones(entries, 'commander', 'main');
  const commanders = inZones(entries, 'commander');
  const listed = warnings.slice(0, WARNINGS_LISTED);
  return {
    commanders: commanders.slice(0, COMMANDERS_LISTED).map(cardNameOf).sort(),
    colors: colorsOf(commanders) ?? colorsOf(played),
    size: countOf(played),
    check: { ...check, warnings: listed, more: warnings.length - listed.length },
  };
}

export async function registeredDecks(
  { sql, catalogue }: Stores,
  reader: Reader,
): Promise<RegisteredDeck[]> {
  const { game, format } = againstFor(reader);
  const edition = await catalogue.current();
  const keyOf = ({ revision }: Row): string => `${revision} ${edition?.revision} ${game} ${format}`;
  const decks: RegisteredDeck[] = [];
  function show({ participant, name, shared }: Row, { check, ...digest }: Digest): void {
    const mayCheck = readsAllLists(reader.access) || reader.access.participant === participant;
    const open = hasAgreed(reader.tournament, participant);
    decks.push({
      participant,
      name,
      shared,
      ...(open && { open }),
      ...digest,
      ...(mayCheck && { check }),
    });
  }

  const unjudged: { key: ParticipantId; bytes: number }[] = [];
  for (const row of await sql<(Row & { bytes: number })[]>`
    select participant, name, shared, revision, octet_length(list) as bytes from registered_decks
    where ${visibleTo(sql, reader)}`) {
    const digest = digests.get(keyOf(row));
    if (digest) show(row, digest);
    else unjudged.push({ key: row.participant, bytes: row.bytes });
  }
  const rows = readInBatches(
    unjudged,
    (participants) => sql<(Row & Copy)[]>`
      select participant, name, shared, revision, ${copyColumns(sql)} from registered_decks
      where ${visibleTo(sql, reader)} and participant = any(${participants}::text[])`,
  );
  for await (const row of rows) {
    const digest = await digestOf(edition, readFor(game, row), { game, format });
    digests.set(keyOf(row), digest);
    show(row, digest);
  }
  return decks.sort((a, b) => Number(a.participant) - Number(b.participant));
}

async function registeredList(
  { sql, catalogue }: Stores,
  reader: Reader,
  participant: ParticipantId,
): Promise<RegisteredList | null> {
  const isOwn = reader.access.participant === participant;
  // A deck's page has its owner's username, which a short or a real name stands in for.
  const mayLink = !isIncognito(reader.tournament, participant) || readsAllLists(reader.access);
  // Only its Account reads a deck as typed. After a Deletion, every Organizer has the Guest's link.
  const [row] = await sql<(Omit<RegisteredList, 'sheet' | 'open'> & Copy)[]>`
    select name, shared, ${copyColumns(sql)}, ${follows(sql)} as follows,
      (select id from decks where id = deck_id and ((public and ${mayLink}) or ${isOwn})) as deck,
      case when (${isOwn} and account_id is not null)
        or (${isOwn || readsAllLists(reader.access)} and deck_version is null)
        then list end as list
    from registered_decks r where ${visibleTo(sql, reader)} and participant = ${participant}`;
  if (!row) return null;
  const { name, shared, deck, list } = row;
  const against = againstFor(reader);
  const copy = readFor(against.game, row);
  const decklist = list === null ? withoutMaybeboard(copy.decklist) : copy.decklist;
  const sheet = await sheetOf(await catalogue.current(), { ...copy, decklist }, against);
  const open = hasAgreed(reader.tournament, participant);
  return {
    name,
    shared,
    open,
    follows: row.follows && !arePastDue(reader.tournament.view.settings, Date.now(), reader.phase),
    deck,
    list,
    sheet,
  };
}

export async function participantDeck(
  stores: Stores,
  reader: Reader,
  participant: ParticipantId,
): Promise<ParticipantDeck> {
  const own = reader.tournament.details[participant] ?? refuse('not-found');
  const { accountId } = own;
  const isOwn = reader.access.participant === participant;
  const mayChoose = accountId && (isOwn || reader.access.organizer);
  const decks = mayChoose ? await decksOf(stores.sql, accountId) : [];
  return {
    participant,
    phase: reader.phase,
    registered: await registeredList(stores, reader, participant),
    choices: decks.filter((deck) => isOwn || deck.public),
    hasSay: (isOwn || Boolean(reader.access.organizer)) && hasSay({ own, isSender: isOwn }),
  };
}

export async function cardLists(
  { sql, catalogue }: Stores,
  reader: Reader,
  participants: ParticipantId[],
): Promise<CardList[]> {
  const against = againstFor(reader);
  const edition = await catalogue.current();
  const rows = readInBatches(
    sql<{ key: ParticipantId; bytes: number }[]>`
      select participant as key, octet_length(list) as bytes from registered_decks
      where ${visibleTo(sql, reader)} and participant = any(${participants}::text[])`,
    (some) => sql<(Pick<CardList, 'participant' | 'name'> & Copy)[]>`
      select participant, name, ${copyColumns(sql)} from registered_decks
      where ${visibleTo(sql, reader)} and participant = any(${some}::text[])`,
  );
  const lists: CardList[] = [];
  for await (const row of rows) {
    const { participant, name } = row;
    lists.push({
      participant,
      name,
      ...(await cardsOf(edition, readFor(against.game, row), against)),
    });
  }
  return lists.sort((a, b) => Number(a.participant) - Number(b.participant));
}
