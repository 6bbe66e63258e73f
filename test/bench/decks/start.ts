import { createDeck } from '../../../server/decks/saving.ts';
import { openDatabase } from '../../../server/store/database.ts';
import { loadCards, printing } from '../../support/cards.ts';
import { TestEvent } from '../../support/event.ts';
import { newStorage, TestServer } from '../../support/server.ts';
import { report, rounded, timed, verdict } from '../measuring.ts';

const SIZES = [200, 2_000];
const RUNS = 3;
const CARD_POOL = 3_000;

const listOf = (n) =>
  Array.from({ length: 100 }, (_, i) => `1 Card Number ${(n * 37 + i * 29) % CARD_POOL}`).join(
    '\n',
  );

/** Straight into the database: hashing 2,000 passwords would take most of the run. */
async function playersWithDecks({ DATA_DIR, DATABASE_URL }) {
  const { sql, close } = await openDatabase({ dataDir: DATA_DIR, databaseUrl: DATABASE_URL });
  const accounts = await sql`
    insert into accounts (username, username_key, password_hash, recovery_code_hash)
    select 'p' || n, 'p' || n, '', '' from generate_series(1, ${SIZES.at(-1)}::integer) n
    returning id, username`;
  const players = [];
  for (const [n, { id, username }] of accounts.entries()) {
    const fields = { name: 'Deck', format: 'commander', public: true, list: listOf(n) } as const;
    players.push({ username, deck: await createDeck(sql, id, fields) });
  }
  await close();
  return players;
}

async function timesFor(server, players) {
  const event = await TestEvent.create(server, { format: 'Commander' });
  const usernames = players.map(({ username }) => username);
  const { participants } = await event.send({ type: 'addAccounts', usernames });
  const waiting = players.map(({ deck }, i) => ({ deck, participant: participants[i] }));
  while (waiting.length > 0) {
    await Promise.all(
      waiting.splice(0, 100).map((own) => event.send({ type: 'registerDeck', ...own })),
    );
  }
  await event.send({ type: 'pairRound' });
  return {
    'start Round 1, ms': (await timed(() => event.send({ type: 'startRound' })))[1],
    'all warnings, ms': (await timed(() => event.read('/decks')))[1],
    'again, ms': (await timed(() => event.read('/decks')))[1],
  };
}

export async function start() {
  const storage = await newStorage();
  const players = await playersWithDecks(storage);
  const server = await TestServer.start(storage);
  await loadCards(
    server,
    Array.from({ length: CARD_POOL }, (_, i) => printing(`Card Number ${i}`)),
  );

  const best = Object.fromEntries(SIZES.map((size) => [size, {}]));
  for (let run = 0; run < RUNS; run++) {
    for (const size of SIZES) {
      for (const [what, ms] of Object.entries(await timesFor(server, players.slice(0, size)))) {
        best[size][what] = Math.min(best[size][what] ?? Infinity, rounded(ms));
      }
    }
  }
  await server.stop();
  report(`Registered decks of 100 cards, over HTTP, best of ${RUNS}`, best);
  const [few, many] = SIZES.map((size) => best[size]['start Round 1, ms']);
  console.log(
    `Ten times the decks: ${rounded(many / few)} times the start; at most 15: ${verdict(many <= 15 * few)}`,
  );
}
