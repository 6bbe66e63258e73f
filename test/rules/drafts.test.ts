import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { playerViewOf } from '../../server/tournament/audiences/player.ts';
import { withLatecomers } from '../../server/tournament/phases/seats.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const DRAFT = { system: 'swiss', pools: 'draft' };

const seated = (players, more = {}) =>
  new Rehearsal(players, { phases: [DRAFT], ...more }).send('pairRound');
const podsOf = (event) => (event.desk.preview?.opening ?? event.view.openings.at(-1)).pools;
const sizesOf = (event) => podsOf(event).map(({ length }) => length);
const seatOf = (event, id) => playerViewOf(event.state.view, id).draftSeat;

function across(pod) {
  const half = Math.floor(pod.length / 2);
  return pod.slice(0, half).map((id, seat) => [id, pod[seat + half]]);
}

function assertInsidePods(event, pods) {
  for (const { seats } of event.round.matches)
    assert.ok(
      pods.some((pod) => seats.every((id) => pod.includes(id))),
      `${seats} share a pod`,
    );
}

test('a latecomer gets a Seat where that spares a Bye, and nobody else moves', () => {
  for (const isPosted of [false, true]) {
    const event = seated(15);
    if (isPosted) event.send('postPools');
    const [full, odd] = podsOf(event);
    const late = event.add();
    event.send('repairPreview');
    assert.equal(podsOf(event), [full, [...odd, late]]);
    assert.equal(
      event.start().round.matches.map(({ seats }) => seats),
      podsOf(event).flatMap(across),
    );
  }
});

test('a leaver keeps a Seat that was posted, and gives up one that was not', () => {
  const later = () => new Rehearsal(16, { phases: [{ ...DRAFT, rounds: 1 }, DRAFT] }).play();
  const unseen = later().send('pairRound');
  assert.equal(sizesOf(unseen.drop(podsOf(unseen)[0][2]).send('repairPreview')), [7, 8]);

  const posted = later().send('pairRound').send('postPools');
  const [pod] = podsOf(posted);
  posted.drop(pod[2]).send('repairPreview');
  assert.equal([seatOf(posted, pod[2]), seatOf(posted, pod[3]).seat], [null, 4]);
  assert.equal(posted.start().round.byes, [pod[7]]);
});

test("a player's view has their Seat from its posting to the first Round, and names their pod", () => {
  const event = seated(19);
  const [, pod] = podsOf(event);
  assert.is(seatOf(event, pod[4]), null);
  event.send('postPools');
  assert.equal(seatOf(event, pod[4]), { pod: 2, seat: 5, drafters: pod });
  const { people } = playerViewOf(event.state.view, pod[4]);
  assert.equal(people.map(({ id }) => id).sort(), pod.toSorted());
  assert.is(seatOf(event.start(), pod[4]), null);
  assert.is(seatOf(event.takeBack(), pod[4]).seat, 5);
});

test('a first Round from paper gives the draft the pods of its tables', () => {
  const event = new Rehearsal(19, { phases: [DRAFT] });
  const { ids } = event;
  const matches = Array.from({ length: 9 }, (_, table) => ({
    seats: ids.slice(2 * table, 2 * table + 2),
    wins: [2, 0],
  }));
  event.send('enterRound', { matches, byes: ['19'] });
  const pods = podsOf(event);
  assert.equal(
    pods.map((pod) => pod.join(' ')),
    ['1 3 5 7 9 2 4 6 8 10', '11 13 15 17 12 14 16 18 19'],
  );
  assertInsidePods(event.start(), pods);
});

test('no-shows, latecomers and repairs keep a running Round inside its pods', () => {
  const event = seated(24).send('postPools').play().start();
  const pods = podsOf(event);
  event.noShow(pods[0][0]).noShow(pods[2][0]).repair();
  assertInsidePods(event, pods);
  const late = event.add();
  event.repair();
  const [opponent] = event.matchOf(late).seats.filter((id) => id !== late);
  event.report().send('endRound').start();
  assertInsidePods(
    event,
    pods.map((pod) => (pod.includes(opponent) ? [...pod, late] : pod)),
  );
});

test('latecomers open a pod in a draft that has none', () => {
  assert.equal(withLatecomers(seated(3).state, []), [['1', '2', '3']]);
});

test('a timer runs between Rounds, can be held, and leaves the Rounds their own clocks', () => {
  const event = seated(8, { roundLengthMs: 9_000 }).send('postPools');
  event.send('startTimer', { purpose: 'deckbuilding', ms: 5_000 });
  event.now = 2_000;
  event.send('holdClock').send('addTime', { ms: 1_000 });
  assert.equal(event.view.clock, { heldMs: 4_000, purpose: 'deckbuilding' });
  assert.equal(event.start().view.clock, { endsAt: 11_000 });
  assert.is(event.attempt('startTimer', { purpose: 'break', ms: 5_000 }), 'round-is-running');
  assert.is(event.attempt('stopTimer'), 'round-is-running');

  event.report().send('endRound').send('startTimer', { purpose: 'break', ms: 5_000 });
  event.send('cancelTournament').send('reopenTournament');
  assert.equal(event.takeBack().view.clock, { endsAt: 11_000 });
  event.send('endRound').send('startTimer', { purpose: 'break', ms: 5_000 });
  assert.is(event.send('finishTournament').view.clock, null);
});

test.run();
