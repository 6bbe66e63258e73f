import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Corrections');

test('a preview discarded for a correction leaves no opponent or Bye behind', async (context) => {
  const event = await context.tournament({ guests: 5, swissRounds: 3 });
  await event.playRound();
  const before = await event.read('/record');
  await event.send({ type: 'pairRound' });
  await event.send({ type: 'takeBackRound' });
  assert.equal([await event.preview(), await event.read('/record')], [null, before]);

  await event.send({ type: 'setResult', round: 1, table: 1, wins: [0, 2] });
  await event.send({ type: 'endRound', pairNext: true });
  const points = async (id) => (await event.standingOf(id)).points;
  assert.equal(await Promise.all(before.rounds[0].matches[0].seats.map(points)), [0, 3]);
  assert.is(await points((await event.preview()).byes[0]), 0);
});

test('an Organizer sets the Result of their own Match, and the log shows it', async (context) => {
  const event = await context.tournament({ guests: 1 });
  const { username } = event.person;
  await event.send({ type: 'addAccounts', usernames: [username] });
  await event.startRound([['2', '1']]);
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [2, 0] });

  const [{ by, events }] = (await event.read('/log')).rows;
  assert.equal([by.username, events[0].type], [username, 'resultSet']);
});

test.run();
