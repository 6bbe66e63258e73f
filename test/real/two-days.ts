// Enters each real two-day Magic event over HTTP, and compares the one final table with what was
// published after each day.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TestEvent } from '../support/event.ts';
import { TestServer } from '../support/server.ts';

const EVENTS = ['mtr-1029-a', 'mtr-1086-a', 'mtr-1193-a'];
const ENTRY = { points: 18 };
/** Publishers round to four decimals or more. */
const TOLERANCE = 1e-4;

async function entered(server: TestServer, { record, published }) {
  const [dayOne, all] = published.map(({ afterRound }) => afterRound);
  const event = await TestEvent.create(server, {
    ruleset: record.ruleset,
    mode: 'afterwards',
    // A few Matches were published as 3-0.
    bestOf: 5,
    phases: [
      { system: 'swiss', rounds: dayOne },
      { system: 'swiss', rounds: all - dayOne, entry: ENTRY },
    ],
  });
  const names = record.participants.map(({ id }) => id);
  const { participants } = await event.send({ type: 'addGuests', names });
  const ids = new Map(names.map((name, index) => [name, participants[index]]));
  const ours = (list) => list.map((name) => ids.get(name));
  for (const { matches, byes } of record.rounds) {
    await event.send({
      type: 'enterRound',
      matches: matches.map((match) => ({ ...match, seats: ours(match.seats) })),
      byes: ours(byes),
    });
  }
  return event;
}

function* differences(standings, published) {
  const rows = new Map(standings.map((row) => [row.name, row]));
  for (const { id, points, tiebreakers } of published.flatMap((day) => day.rows)) {
    const got = { points: rows.get(id).points, ...rows.get(id).tiebreakers };
    for (const [name, figure] of Object.entries({ points, ...tiebreakers }))
      if (!(Math.abs(got[name] - figure) <= TOLERANCE))
        yield `${id}: ${name} is ${got[name]}, published ${figure}`;
  }
  const [dayOne, dayTwo] = published;
  for (const order of [...dayOne.orders, ...dayTwo.orders]) {
    for (let i = 1; i < order.length; i++)
      if (rows.get(order[i - 1]).rank > rows.get(order[i]).rank)
        yield `${order[i - 1]} was published above ${order[i]}`;
  }
  for (const { id } of dayTwo.rows)
    if (rows.get(id).rank > dayTwo.rows.length) yield `${id} played Day 2, and ranks below Day 1`;
}

const server = await TestServer.start();
let agreeing = 0;
for (const name of EVENTS) {
  const file = JSON.parse(readFileSync(join(process.argv[2], `${name}.json`), 'utf8'));
  const event = await entered(server, file);
  const found = [...differences(await event.read('/standings'), file.published)];
  if (found.length === 0) agreeing++;
  else console.log(`${name}: ${found.length} differences\n  ${found.slice(0, 3).join('\n  ')}`);
}
await server.stop();
console.log(`${agreeing} of ${EVENTS.length} two-day events give both days' published figures`);
process.exitCode = agreeing === EVENTS.length ? 0 : 1;
