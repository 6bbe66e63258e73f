import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Corrections');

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
