import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('The log');
const typesIn = ({ rows }) => rows.flatMap(({ events }) => events.map(({ type }) => type));

async function withHistory({ tournament }) {
  const event = await tournament({ guests: 5, swissRounds: 2 });
  await event.send({ type: 'removeParticipant', participant: '5' });
  await event.startRound([
    ['1', '2'],
    ['3', '4'],
  ]);
  await (await event.asGuest('3')).send({ type: 'reportResult', round: 1, wins: [2, 0] });
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [1, 2] });
  await event.send({ type: 'takeBackRound', results: 2 });
  return event;
}

test('it says who did what, latest first, and keeps what was set aside', async (context) => {
  const event = await withHistory(context);
  const { rows, formerNames } = await event.read('/log');
  const [, set, reported] = rows;

  assert.equal([set.by, reported.by], [{ username: event.person.username }, { participant: '3' }]);
  assert.equal(reported.events, [
    { type: 'resultReported', round: 1, table: 2, seats: ['3', '4'], result: { wins: [2, 0] } },
  ]);
  assert.ok(Math.abs(set.at - Date.now()) < 600_000);
  const proposals = rows
    .flatMap(({ events }) => events)
    .filter(({ type }) => type === 'roundPaired');
  assert.equal(
    proposals.map(({ how }) => how),
    ['edited', 'paired'],
  );
  assert.equal(formerNames, { 5: 'P5' });
});

test('it can be read by player or by table', async (context) => {
  const event = await withHistory(context);
  assert.equal(typesIn(await event.read('/log?table=1')), ['resultSet', 'roundStarted']);
  assert.equal(typesIn(await event.read('/log?participant=5')), [
    'participantRemoved',
    'participantsAdded',
  ]);
  const { rows } = await event.read('/log?participant=4');
  assert.equal(rows[1].events[0].matches, [{ table: 2, seats: ['3', '4'] }]);
});

test('its pages hold every change once', async ({ tournament }) => {
  const event = await tournament();
  await Promise.all(Array.from({ length: 70 }, () => event.send({ type: 'announce', text: 'Hi' })));
  const versions = [];
  for (let query = ''; query !== null;) {
    const { rows, next } = await event.read(`/log${query}`);
    versions.push(...rows.map(({ version }) => version));
    query = next && `?after=${next}`;
  }
  assert.equal(
    versions,
    Array.from({ length: 71 }, (_, i) => 71 - i),
  );
});

test('a filter finds what lies far back in a long log', async ({ tournament }) => {
  const event = await tournament({ guests: 1_200 });
  await event.playRound();
  const { rows, next } = await event.read('/log?table=2');
  const types = rows.flatMap(({ events }) => events.map(({ type }) => type));
  assert.equal([types, next], [['resultSet', 'roundStarted'], null]);
});

test.run();
