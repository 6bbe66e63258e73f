import { PASSWORD } from '../support/person.ts';
import { stories } from '../support/stories.ts';

const test = stories('A Registered deck after a Deletion');

test('a list that its player kept hidden cannot be shared for them', async ({ tournament }) => {
  const event = await tournament();
  const player = await event.asNewAccount();
  await player.send({ type: 'registerDeck', list: '60 Island', shared: false });
  await player.person.post('/api/me/deletion', { password: PASSWORD });
  await event.refused({ type: 'shareDeck', participant: '1', shared: true }, 'not-yours-to-share');
});

test.run();
