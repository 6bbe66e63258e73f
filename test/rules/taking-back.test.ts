import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { systemIds } from '../../engine/index.ts';
import { exportOf } from '../../server/transfer/export.ts';
import { pastOf } from '../../server/transfer/history.ts';
import { readImport, readLargeImport } from '../../server/transfer/read.ts';
import { Rehearsal } from '../support/rehearsal.ts';
import { pairs } from '../support/tables.ts';

const SEEDS = Array.from({ length: 20 }, (_, i) => `seed ${i}`);

test('Rounds come back as they were played, however many were taken back', () => {
  const event = new Rehearsal(12, { swissRounds: 3, cutSize: 4 }).play(5);
  const played = event.view;
  event.takeBack(10).send('discardPreview');
  assert.is(event.desk.setAside.results, 21);
  while (event.view.status !== 'finished') event.start().send('endRound');
  assert.equal({ ...event.view, version: played.version }, played);
});

/** Plays Round 1 under one system, takes it back, and asks for another. */
function switched(players, from, to, givenByes = []) {
  const event = new Rehearsal(players, { system: from });
  for (const id of givenByes) event.assign(id, 1, 'bye');
  return event.start().report().takeBack().update({ system: to, swissRounds: null });
}

test('a Round of another system leaves a schedule and a bracket whole', () => {
  const sizes = ({ view }) => view.rounds.map(({ matches, byes }) => [matches.length, byes.length]);
  const met = ({ view }) =>
    view.rounds.flatMap(({ matches }) => matches.map(({ seats }) => seats.toSorted().join()));
  for (const to of systemIds.filter((id) => id !== 'swiss')) {
    for (const from of systemIds.filter((id) => id !== to)) {
      for (const players of [4, 5, 6, 8, 9]) {
        for (const given of from === 'swiss' ? [[], ['3', '4']] : [[]]) {
          const event = switched(players, from, to, given).playToTheEnd();
          const fresh = new Rehearsal(players, { system: to }).playToTheEnd();
          const which = `${players} players from ${from} to ${to}`;
          assert.equal(sizes(event), sizes(fresh), which);
          if (to === 'round-robin') assert.equal(met(event).sort(), met(fresh).sort(), which);
        }
      }
    }
  }
});

test('a Round of another system comes back where its tables fit the new one', () => {
  for (const [from, to] of [
    ['swiss', 'single-elimination'],
    ['round-robin', 'swiss'],
  ]) {
    const { returning, lost } = switched(8, from, to).send('pairRound').desk.preview;
    assert.equal([returning, lost], [[1, 2, 3, 4], []]);
  }
});

test('an export keeps the pods and the system of a Round taken back, however it is read', () => {
  const draft = { system: 'swiss', pools: 'draft' };
  const event = new Rehearsal(16, { phases: [draft] }).start().report();
  const [{ pools }] = event.view.openings;
  event.takeBack().update({ phases: [{ ...draft, system: 'single-elimination' }] });
  const bytes = Buffer.from(JSON.stringify(exportOf(event.state)));
  for (const [{ file }] of [readImport(bytes), readLargeImport(bytes, [bytes])]) {
    const { tournament } = pastOf(file, { id: 'copy', owner: event.state.owner });
    const [{ opening, system }] = tournament.setAside[1];
    assert.equal([opening?.pools, system], [pools, 'swiss']);
  }
});

test('a Round typed from paper comes back too', () => {
  const event = new Rehearsal(4, { swissRounds: 3, mode: 'afterwards' });
  const won = (...tables) => tables.map((ids) => ({ seats: [...ids], wins: [2, 1] }));
  event.send('enterRound', { matches: won('12', '34'), byes: [] });
  event.send('enterRound', { matches: won('41', '23'), byes: [] });
  const { rounds } = event.view;
  event.takeBack(3).send('endRound', { pairNext: true }).send('startRound').send('endRound');
  assert.equal(event.view.rounds, rounds);
});

test('pairing again draws afresh, counts what that costs, and can itself be undone', () => {
  const event = new Rehearsal(32, { swissRounds: 5 }).play().start().report();
  const played = event.round;
  const { lost, returning } = event.takeBack().send('pairRound', { again: true }).desk.preview;
  assert.ok(lost.length > 8);
  assert.is(lost.length + returning.length, 16);
  assert.equal(event.start().takeBack().desk.preview.lost, lost);
  event.send('editPreview', { matches: played.matches.map(({ seats }) => ({ seats })), byes: [] });
  assert.equal(event.start().round, played);
});

test('played tables stay in the repair of a preview', () => {
  for (const seed of SEEDS) {
    const event = new Rehearsal(9, { seed, swissRounds: 4 }).play(2).start();
    const open = event.round.matches.at(seed.length % 2 ? 0 : -1);
    const played = event.report(event.round.matches.filter((match) => match !== open)).round
      .matches;
    event.drop(open.seats[0]).takeBack().send('repairPreview').start();
    assert.equal(
      event.round.matches.filter(({ wins }) => wins),
      played.filter(({ wins }) => wins),
    );
  }
});

test('somebody who dropped after their Bye keeps it, whichever way the Round starts again', () => {
  for (const [before, steps] of [
    [0, 1],
    [1, 1],
    [1, 2],
  ]) {
    const event = new Rehearsal(7, { swissRounds: 3 }).play(before).start();
    const [id] = event.round.byes;
    const points = event.pointsOf(id);
    event.drop(id).takeBack(steps);
    if (steps > 1) event.send('endRound');
    assert.is(event.start().pointsOf(id), points);
  }
});

test('a Drop and a take-back give the same next Phase in either order', () => {
  const later = [
    [{ system: 'single-elimination', entry: { top: 6 } }, false],
    [{ system: 'swiss', rounds: 1, entry: { top: 5 } }, true],
  ];
  for (const [phase, keepsBye] of later) {
    for (const dropsFirst of [true, false]) {
      const event = new Rehearsal(12, { phases: [{ system: 'swiss', rounds: 2 }, phase] });
      const [id] = event.play(2).start().round.byes;
      if (dropsFirst) event.drop(id).takeBack();
      else event.takeBack().drop(id);
      assert.is(event.view.returning.includes(id), keepsBye);
    }
  }
});

test('a Drop after Round 1 is taken back does not remove somebody who has played', () => {
  const event = new Rehearsal(4).start().report();
  const { matches } = event.round;
  assert.equal(event.takeBack().drop('4').start().round.matches, matches);
});

test('the clock, extra time and calls come back with a Round that was under way', () => {
  const event = new Rehearsal(4, { roundLengthMs: 60_000, judgeCalls: true }).start();
  const [first, second] = event.round.matches;
  event.now = 20_000;
  assert.equal(event.takeBack().start().view.clock, { endsAt: 80_000 });
  event.report([first]).send('extendTable', { round: 1, table: 2, ms: 5_000 });
  const before = event.send('callJudge', { round: 1, from: second.seats[0] }).view;
  event.now = 50_000;
  assert.equal({ ...event.takeBack().start().view, version: before.version }, before);
});

test('an edited preview outlasts cancelling, and finishing early', () => {
  const event = new Rehearsal(6).play().send('pairRound');
  const { preview } = event.send('swapInPreview', { participants: ['1', '6'] }).desk;
  for (const ending of ['cancelTournament', 'finishTournament']) {
    assert.is(event.send(ending).desk.preview, null);
    assert.equal(event.send('reopenTournament').desk.preview, preview);
  }
});

test('pods that were set aside do not come back once the event is one-on-one', () => {
  const event = new Rehearsal(8, { ruleset: 'topdeck', tableSize: 4 }).start().report().takeBack();
  event.send('updateSettings', { settings: { ruleset: 'mtr', tableSize: 2 } }).send('pairRound');
  const { matches, lost } = event.desk.preview;
  assert.equal([matches.length, lost.length], [4, 2]);
});

test('an ended Round that is taken back runs again with its Results', () => {
  const event = new Rehearsal(5, { roundLengthMs: 60_000 }).start().win();
  const running = event.view;
  event.send('endRound', { pairNext: true });
  event.send('takeBackRound', { round: 1 });

  assert.equal({ ...event.view, version: 0 }, { ...running, version: 0 });
  assert.is(event.preview, null);
});

test('a running Round goes back to preview; Results return to unchanged Matches', () => {
  const event = new Rehearsal(6).start(pairs('12', '34', '56'));
  event.send('setResult', { round: 1, table: 1, wins: [2, 1] });
  event.send('setResult', { round: 1, table: 2, wins: [0, 2] });

  const { details } = event.refused('takeBackRound', {}, 'confirm-results');
  event.send('takeBackRound', { results: details.count });
  assert.equal([details.count, event.view.status], [2, 'registration']);

  const { matches } = event.start(pairs('35', '46', '21')).round;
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

test('a Result set aside does not return where it has become impossible', () => {
  const event = new Rehearsal(2).start();
  event.send('setResult', { round: 1, table: 1, wins: [1, 1] });
  event.send('takeBackRound', { results: 1 });
  event.update({ system: 'single-elimination' });
  assert.is(event.start().round.matches[0].wins, undefined);
});

test('a preview discarded for a correction leaves no opponent or Bye behind', () => {
  const event = new Rehearsal(5, { swissRounds: 3 }).start().end();
  const before = event.record;
  event.send('pairRound');
  event.send('takeBackRound');
  assert.equal([event.preview, event.record], [null, before]);

  event.send('setResult', { round: 1, table: 1, wins: [0, 2] });
  event.send('endRound', { pairNext: true });
  const points = (id) => event.pointsOf(id);
  assert.equal(before.rounds[0].matches[0].seats.map(points), [0, 3]);
  assert.is(points(event.preview.byes[0]), 0);
});

test("a Match Loss that is given after a take-back counts at once, and not at another's Drop", () => {
  const event = new Rehearsal(8, { swissRounds: 1, cutSize: 4 }).play().start();
  const [[leaver], [winner]] = event.round.matches.map(({ seats }) => seats);
  event.drop(leaver).win([winner]).takeBack();
  const loss = { infraction: 'Slow Play', penalty: 'match-loss', nextMatch: true };
  const { returning } = event.send('issuePenalty', { participant: leaver, ...loss }).view;
  event.drop(winner).send('reinstateParticipant', { participant: winner });
  assert.equal(event.view.returning, returning);
});

test.run();
