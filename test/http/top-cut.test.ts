import * as assert from 'uvu/assert';
import { byPlace, seedsOf } from '../support/seeds.ts';
import { stories } from '../support/stories.ts';

const test = stories('The Top cut');

/** The Swiss is over. */
async function afterSwiss({ tournament }) {
  const event = await tournament({ guests: 12, swissRounds: 2, cutSize: 8 });
  await event.playRound();
  await event.playRound();
  const places = async () => byPlace(await event.read('/standings'));
  return { event, places, ...seedsOf(await event.read('/standings')) };
}

test('a Top 8 is seeded by the standings and played to a champion', async (context) => {
  const { event, seeded, seed, places } = await afterSwiss(context);
  const swiss = (await event.read('/standings')).map(({ id, points }) => [id, points]);

  assert.is(seeded(await event.playRound([8, 7, 4, 3].map(seed))), '1v8 4v5 2v7 3v6');
  assert.is(seeded(await event.playRound([8, 3].map(seed))), '4v8 3v7');
  assert.is((await event.view()).status, 'cut');
  assert.is(seeded(await event.playRound([seed(8)])), '3v8');

  assert.is((await event.view()).status, 'finished');
  assert.equal(await places(), [8, 3, 4, 7, 1, 2, 5, 6, 9, 10, 11, 12]);
  const [header, first] = (await event.read('/standings.csv?order=place')).split(/\r?\n/);
  assert.match(header, /"?place"?,.*"?rank"?,"status"$/);
  assert.match(first, new RegExp(`^1,"?P${seed(8)}"?,.*,8,$`));
  assert.equal(
    (await event.read('/standings')).map(({ id, points }) => [id, points]),
    swiss,
  );
});

test('the spreadsheet says who was disqualified or has dropped', async (context) => {
  const { event, seed } = await afterSwiss(context);
  await event.send({ type: 'disqualify', participant: seed(1), disqualified: true });
  await event.send({ type: 'dropParticipant', participant: seed(2) });
  const rows = (await event.read('/standings.csv')).trim().split('\r\n');
  assert.equal(
    [0, 1, 2, 12].map((row) => rows[row].split(',').at(-1)),
    ['"status"', '"dropped"', '', '"disqualified"'],
  );
});

test.run();
