import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('The Top cut');

/** The Swiss is over. `seeded` spells a Round in Swiss ranks, and `seed(n)` gives that one's id. */
async function afterSwiss({ tournament }, settings?) {
  const event = await tournament({ guests: 12, swissRounds: 2, cutSize: 8, ...settings });
  await event.playRound();
  await event.playRound();
  const ranks = (await event.read('/standings')).map(({ id }) => id);
  const seeded = ({ matches }) =>
    matches.map(({ seats }) => seats.map((id) => ranks.indexOf(id) + 1).join('v')).join(' ');
  const places = async () =>
    (await event.read('/standings')).sort((a, b) => a.place - b.place).map(({ rank }) => rank);
  return { event, seeded, places, seed: (rank) => ranks[rank - 1] };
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

test('a Drop before it starts is replaced, also in its preview', async (context) => {
  const { event, seeded, seed } = await afterSwiss(context);
  await event.send({ type: 'pairRound' });
  await event.send({ type: 'dropParticipant', participant: seed(3) });
  assert.is(seeded(await event.startRound()), '1v9 5v6 2v8 4v7');
});

test('a Drop during it loses that Match and calls nobody up', async (context) => {
  const { event, seeded, seed } = await afterSwiss(context);
  await event.startRound();
  await (await event.asGuest(seed(3))).send({ type: 'drop' });
  await event.endRound();
  assert.is(seeded(await event.startRound()), '1v4 2v6');
  await event.refused({ type: 'addGuests', names: ['Late'] }, 'field-is-fixed');
});

test('taken back, it keeps a loser who has dropped, and replaces a no-show', async (context) => {
  const { event, seeded, seed } = await afterSwiss(context);
  await event.startRound();
  await event.fillResults();
  await event.send({ type: 'dropParticipant', participant: seed(8) });
  const before = await event.round();
  await event.send({ type: 'takeBackRound', results: 4 });
  assert.equal(await event.startRound(), before);

  await event.send({ type: 'clearResult', round: 3, table: 3 });
  await event.send({ type: 'markNoShow', round: 3, participant: seed(7) });
  await event.send({ type: 'takeBackRound', results: 4 });
  const { returning, lost } = await event.preview();
  assert.equal([returning, seeded({ matches: lost })], [[2, 4], '1v8 2v7']);
  assert.is(seeded(await event.startRound()), '1v9 4v5 2v8 3v6');
});

test('a disqualified player is last, and all others move up with their figures', async (context) => {
  const { event, seeded, seed } = await afterSwiss(context, { cutSize: 4 });
  const rows = async () => (await event.read('/standings')).map((row) => [row.id, row.tiebreakers]);
  const before = await rows();
  await event.send({ type: 'disqualify', participant: seed(2), disqualified: true });
  assert.equal(await rows(), [before[0], ...before.slice(2), before[1]]);
  assert.is(seeded(await event.playRound()), '1v5 3v4');
  await event.playRound();

  await event.send({ type: 'disqualify', participant: seed(1), disqualified: true });
  const placeOf = async (rank) => (await event.standingOf(seed(rank))).place;
  assert.equal(await Promise.all([3, 1, 2].map(placeOf)), [1, 11, 12]);
  await event.send({ type: 'disqualify', participant: seed(1), disqualified: false });
  assert.is(await placeOf(1), 1);
});

test('undoing that Drop gives the Match back', async (context) => {
  const { event, seed } = await afterSwiss(context);
  const { matches } = await event.startRound();
  await event.send({ type: 'dropParticipant', participant: seed(3) });
  await event.send({ type: 'reinstateParticipant', participant: seed(3) });
  assert.equal((await event.round()).matches, matches);
});

test('a winner who drops loses the next Match', async (context) => {
  const { event, seed, places } = await afterSwiss(context, { cutSize: 4 });
  await event.playRound();
  await event.send({ type: 'dropParticipant', participant: seed(1) });
  await event.playRound();
  assert.equal((await places()).slice(0, 2), [2, 1]);
});

test('it still ends when everybody drops', async (context) => {
  const { event, seed } = await afterSwiss(context, { cutSize: 4 });
  await event.startRound();
  for (const rank of [1, 2, 3, 4]) {
    await event.send({ type: 'dropParticipant', participant: seed(rank) });
  }
  await event.endRound();
  await event.playToTheEnd();
  assert.is((await event.view()).status, 'finished');
});

test('with fewer players than places the top seeds have Byes', async (context) => {
  const { event, seeded, seed } = await afterSwiss(context, { guests: 6 });
  const round = await event.startRound();
  assert.equal([seeded(round), round.byes], ['4v5 3v6', [seed(1), seed(2)]]);
});

test('a draw is refused', async (context) => {
  const { event } = await afterSwiss(context);
  await event.startRound();
  await event.refused({ type: 'setResult', round: 3, table: 1, wins: [1, 1] }, 'winner-needed');
});

test('a corrected winner advances, unless the next Round has started', async (context) => {
  const { event, seeded } = await afterSwiss(context);
  const correct = (table) => event.send({ type: 'setResult', round: 3, table, wins: [0, 2] });
  await event.playRound();
  await event.send({ type: 'pairRound' });
  await correct(1);
  assert.is(seeded(await event.startRound()), '4v8 2v3');

  await correct(3);
  assert.is(seeded(await event.round()), '4v8 2v3');
  await event.endRound();
  assert.is(seeded(await event.startRound()), '2v4');
});

test('a final entered backwards is corrected after the end', async (context) => {
  const { event, places } = await afterSwiss(context, { cutSize: 4 });
  await event.playToTheEnd();
  await event.send({ type: 'setResult', round: 4, table: 1, wins: [1, 2] });
  assert.equal((await places()).slice(0, 4), [2, 1, 3, 4]);
});

test('a corrected Swiss Result leaves the seeds alone', async (context) => {
  const { event } = await afterSwiss(context);
  await event.startRound();
  const [{ cutSeeds }, standings] = [await event.view(), await event.read('/standings')];
  await event.send({ type: 'setResult', round: 2, table: 1, wins: [0, 2] });
  assert.not.equal(await event.read('/standings'), standings);
  assert.equal((await event.view()).cutSeeds, cutSeeds);
});

test('taking its first Round back opens the seeds again', async (context) => {
  const { event, seeded, seed } = await afterSwiss(context, { cutSize: 4 });
  await event.startRound();
  await event.send({ type: 'takeBackRound' });
  assert.is((await event.view()).cutSeeds, null);
  await event.send({ type: 'dropParticipant', participant: seed(1) });
  assert.is(seeded(await event.startRound()), '2v5 3v4');
});

test('the desk is told the seeds that a Round from paper must have', async (context) => {
  const { event, seed } = await afterSwiss(context, { cutSize: 2 });
  await event.startRound();
  await event.fillResults();
  await event.send({ type: 'dropParticipant', participant: seed(2) });
  await event.send({ type: 'takeBackRound', results: 1 });
  await event.send({ type: 'discardPreview' });
  const { cutSeeds } = await event.read('/desk');
  assert.equal(cutSeeds, [seed(1), seed(2)]);
  await event.send({ type: 'enterRound', matches: [{ seats: cutSeeds, wins: [2, 0] }], byes: [] });
  assert.is((await event.read('/desk')).cutSeeds, null);
});

test('somebody who has dropped does not advance from a drawn pod on paper', async (context) => {
  const pods = { guests: 16, tableSize: 4, ruleset: 'addendum', cutSize: 16 };
  const { event, seed, places } = await afterSwiss(context, pods);
  const seats = [1, 2, 3, 4].map(seed);
  await event.playRound(seats);
  await event.send({ type: 'dropParticipant', participant: seed(1) });
  await event.send({ type: 'enterRound', matches: [{ seats, wins: [0, 0, 0, 0] }], byes: [] });
  assert.equal((await event.round()).matches[0].forfeits, [seed(1)]);
  assert.is((await places())[0], 2);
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
