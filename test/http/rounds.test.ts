import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Rounds');
const tables = (...seats) => seats.map((pair) => ({ seats: [...pair] }));
const seatsOf = ({ matches }) => matches.map(({ seats }) => seats);
const meetings = (round) => seatsOf(round).map((seats) => seats.toSorted().join());

test('a preview is for Organizers alone, its Bye included', async ({ tournament }) => {
  const event = await tournament({ guests: 3 });
  const guest = await event.asGuest('1');
  await event.send({ type: 'pairRound' });

  assert.is((await event.preview()).byes.length, 1);
  assert.equal((await guest.view()).rounds, []);
  assert.equal((await guest.read('/record')).rounds, []);
  assert.ok((await guest.read('/standings')).every(({ points }) => points === 0));
  assert.is(await guest.statusOf('/desk'), 401);
  await guest.refused({ type: 'reportResult', round: 1, wins: [2, 0] }, 'round-not-current');
});

test('Round 1 is drawn afresh each time', async ({ tournament }) => {
  const event = await tournament({ guests: 32 });
  await event.send({ type: 'pairRound' });
  const first = meetings(await event.preview());
  await event.send({ type: 'pairRound', again: true });
  assert.not.equal(meetings(await event.preview()).sort(), first.sort());
});

test('later Rounds go by points, with no rematch or second Bye', async ({ tournament }) => {
  const event = await tournament({ guests: 9, swissRounds: 5 });
  const rounds = [await event.playRound()];
  const standings = await event.read('/standings');
  rounds.push(await event.playRound());
  const pointsOf = (id) => standings.find((row) => row.id === id).points;
  assert.equal(rounds[1].byes, [standings.at(-1).id]);
  assert.is(seatsOf(rounds[1]).filter(([a, b]) => pointsOf(a) !== pointsOf(b)).length, 1);

  while (rounds.length < 5) rounds.push(await event.playRound());
  assert.is(new Set(rounds.flatMap(meetings)).size, 20);
  assert.is(new Set(rounds.flatMap(({ byes }) => byes)).size, 5);
});

test('a Bye is a 2-0 win', async ({ tournament }) => {
  const event = await tournament({ guests: 3 });
  const { points, tiebreakers } = await event.standingOf((await event.startRound()).byes[0]);
  assert.equal([points, tiebreakers.gw], [3, 1]);
});

test('two players change places in the preview, Bye included', async ({ tournament }) => {
  const event = await tournament({ guests: 5 });
  await event.send({ type: 'pairRound' });
  await event.send({ type: 'editPreview', matches: tables('12', '34'), byes: ['5'] });
  await event.send({ type: 'swapInPreview', participants: ['2', '5'] });
  const round = await event.startRound();
  assert.equal([meetings(round), round.byes], [['1,5', '3,4'], ['2']]);
});

test('an edit that seats somebody twice or not at all names them', async ({ tournament }) => {
  const event = await tournament({ guests: ['Ann', 'Ben', 'Cy', 'Di'] });
  await event.send({ type: 'pairRound' });
  const edit = (...seats) => ({ type: 'editPreview', matches: tables(...seats), byes: [] });

  assert.match((await event.refused(edit('12', '31'), 'seated-twice')).message, 'Ann');
  assert.match((await event.refused(edit('12'), 'left-out')).message, 'Cy');
  await event.refused(edit('12', '39'), 'unknown-participant');
  await event.refused(edit('1234'), 'wrong-table-size');
  await event.refused({ ...edit(), byes: ['1', '2', '3', '4'] }, 'no-matches');
});

test('a rematch, by hand or forced, is allowed with a warning', async ({ tournament }) => {
  const event = await tournament({ guests: 2, swissRounds: 2 });
  await event.playRound();
  await event.send({ type: 'pairRound' });
  assert.ok((await event.preview()).notes.some(({ kind }) => kind === 'rematch'));
  await event.startRound([['2', '1']]);
});

test('a stale preview cannot start; its repair keeps the edits', async ({ tournament }) => {
  const event = await tournament({ guests: 6 });
  await event.send({ type: 'pairRound' });
  await event.send({ type: 'editPreview', matches: tables('12', '34', '56'), byes: [] });
  await event.send({ type: 'dropParticipant', participant: '3' });
  await event.send({ type: 'addGuests', names: ['New'] });

  assert.equal((await event.preview()).stale, { gone: ['3'], missing: ['7'] });
  await event.refused({ type: 'startRound' }, 'preview-stale');
  await event.send({ type: 'repairPreview' });
  assert.equal(meetings(await event.startRound()), ['1,2', '4,7', '5,6']);
});

test('a preview that changed since the desk showed it does not start', async ({ tournament }) => {
  const event = await tournament({ guests: 4 });
  await event.send({ type: 'pairRound' });
  const { revision } = await event.preview();
  await event.send({ type: 'pairRound', again: true });
  await event.refused({ type: 'startRound', preview: revision }, 'preview-changed');
});

test('two Organizers at once make one preview and one start', async ({ tournament }) => {
  const event = await tournament({ guests: 8 });
  for (const type of ['pairRound', 'startRound']) {
    const answers = await Promise.all([event.attempt({ type }), event.attempt({ type })]);
    assert.equal(answers.map(({ status }) => status).sort(), [200, 409]);
  }
  assert.is((await event.view()).rounds.length, 1);
});

test('starting a Round starts the clock, unless it is held', async ({ tournament }) => {
  const length = 50 * 60_000;
  const event = await tournament({ guests: 4, roundLengthMs: length });
  const before = Date.now();
  await event.startRound();
  const { endsAt } = (await event.view()).clock;
  assert.ok(endsAt >= before + length && endsAt <= Date.now() + length);

  await event.endRound();
  assert.is((await event.view()).clock, null);
  await event.send({ type: 'pairRound' });
  await event.send({ type: 'startRound', holdClock: true });
  await event.send({ type: 'addTime', ms: 60_000 });
  assert.equal((await event.view()).clock, { heldMs: length + 60_000 });
  await event.send({ type: 'startClock' });
  assert.ok((await event.view()).clock.endsAt > endsAt + 60_000);
});

test('the clock decides nothing', async ({ tournament }) => {
  const event = await tournament({ guests: 2, roundLengthMs: 60_000 });
  await event.startRound();
  await event.send({ type: 'addTime', ms: -120_000 });
  await (await event.asGuest('1')).send({ type: 'reportResult', round: 1, wins: [1, 0] });
  assert.is((await event.round()).status, 'running');
});

test('a Round ends when the Organizer says so, with every Result in', async ({ tournament }) => {
  const event = await tournament({ guests: 6 });
  await event.startRound();
  await event.send({ type: 'setResult', round: 1, table: 2, wins: [2, 1] });
  assert.match((await event.refused({ type: 'endRound' }, 'results-missing')).message, '1, 3');
  await event.refused({ type: 'pairRound' }, 'round-is-running');

  await event.fillResults();
  assert.is((await event.round()).status, 'running');
  await event.send({ type: 'endRound', round: 1, pairNext: true });
  assert.is((await event.preview()).round, 2);
});

test('an ended Round that is taken back runs again with its Results', async ({ tournament }) => {
  const event = await tournament({ guests: 5, roundLengthMs: 60_000 });
  await event.startRound();
  await event.fillResults();
  const running = await event.view();
  await event.send({ type: 'endRound', pairNext: true });
  await event.send({ type: 'takeBackRound', round: 1 });

  assert.equal({ ...(await event.view()), version: 0 }, { ...running, version: 0 });
  assert.is(await event.preview(), null);
});

test('a running Round goes back to preview; Results return to unchanged Matches', async (context) => {
  const event = await context.tournament({ guests: 6 });
  await event.startRound(seatsOf({ matches: tables('12', '34', '56') }));
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [2, 1] });
  await event.send({ type: 'setResult', round: 1, table: 2, wins: [0, 2] });

  const { details } = await event.refused({ type: 'takeBackRound' }, 'confirm-results');
  await event.send({ type: 'takeBackRound', results: details.count });
  assert.equal([details.count, (await event.view()).status], [2, 'registration']);

  const { matches } = await event.startRound(seatsOf({ matches: tables('35', '46', '21') }));
  assert.equal(
    matches.map(({ seats, wins }) => wins && [seats, wins]),
    [
      undefined,
      undefined,
      [
        ['1', '2'],
        [2, 1],
      ],
    ],
  );
});

test('a Result set aside does not return where it has become impossible', async ({
  tournament,
}) => {
  const event = await tournament({ guests: 2 });
  await event.startRound();
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [1, 1] });
  await event.send({ type: 'takeBackRound', results: 1 });
  await event.send({ type: 'updateSettings', settings: { system: 'single-elimination' } });
  assert.is((await event.startRound()).matches[0].wins, undefined);
});

test('with one player left it offers to finish, and can reopen', async ({ tournament }) => {
  const event = await tournament({ guests: 2, swissRounds: 3, cutSize: 4 });
  await event.startRound();
  await event.fillResults();
  await event.send({ type: 'dropParticipant', participant: '1' });
  await event.send({ type: 'endRound', pairNext: true });
  await event.refused({ type: 'pairRound' }, 'too-few-participants');

  await event.send({ type: 'finishTournament' });
  assert.is((await event.view()).status, 'finished');
  await event.send({ type: 'reopenTournament' });
  assert.is((await event.view()).status, 'swiss');
});

test('the last Swiss Round finishes an event without a cut', async ({ tournament }) => {
  const event = await tournament({ guests: 4, swissRounds: 1 });
  await event.playRound();
  assert.is((await event.view()).status, 'finished');
  await event.refused({ type: 'pairRound' }, 'tournament-finished');
  await event.send({ type: 'takeBackRound' });
  assert.is((await event.view()).status, 'swiss');
});

test.run();
