// Version 0.1.0 read every deck as one for Magic. This gives each the Game that its list is for.
import { gameOf, type Decklist, type GameId } from '../../engine/index.ts';
import { unlessRefused } from '../tournament/decision.ts';
import { keptList, readList } from '../tournament/decks/read-list.ts';
import { factsOf } from '../tournament/decks/versions.ts';
import type { Queries } from './connection.ts';

const DECKS_A_BATCH = 50;

interface Undecided {
  id: string;
  version: number;
  public: boolean;
  list: string;
}

function gameFor(deck: Undecided): GameId {
  const game = gameOf(unlessRefused(() => readList(deck.list)) ?? {});
  // Under `other` everybody would see the comments in a public list, which were its owner's alone.
  return game === 'other' && deck.public ? 'magic' : game;
}

async function readAnew(
  sql: Queries,
  { id, version: latest }: Undecided,
  game: GameId,
): Promise<void> {
  let before: Decklist | undefined;
  for (let version = 1; version <= latest; version++) {
    const [row] = await sql<{ list: string }[]>`
      select list from deck_versions where deck_id = ${id} and version = ${version}`;
    const decklist = keptList(row!.list, game);
    const { size, changes } = factsOf(decklist, before);
    await sql`
      update deck_versions set decklist = ${JSON.stringify(decklist)}::text::json, size = ${size},
        changes = ${JSON.stringify(changes)}::text::json
      where deck_id = ${id} and version = ${version}`;
    before = decklist;
  }
  await sql`update decks set game = ${game} where id = ${id}`;
}

export async function fillDeckGames(sql: Queries): Promise<void> {
  for (;;) {
    const decks = await sql<Undecided[]>`
      select d.id, d.version, d.public, v.list
      from decks d join deck_versions v on (v.deck_id, v.version) = (d.id, d.version)
      where d.game is null limit ${DECKS_A_BATCH}`;
    if (decks.length === 0) return;
    await sql`update decks set game = 'magic' where id = any(${decks.map(({ id }) => id)}::uuid[])`;
    for (const deck of decks) {
      const game = gameFor(deck);
      if (game !== 'magic') await readAnew(sql, deck, game);
    }
  }
}
