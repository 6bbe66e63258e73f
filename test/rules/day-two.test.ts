import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cutOutlook, listedIn, pointsNeeded } from '../../engine/index.ts';
import { playerViewOf } from '../../server/tournament/audiences/player.ts';
import { recordOf } from '../../server/tournament/view/record.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const swiss = (rounds, more = {}) => ({ system: 'swiss', rounds, ...more });
const TOP_FOUR = { system: 'single-elimination', entry: { top: 4 } };
const viewOf = (event, id) => playerViewOf(event.state.view, id);

function assertNeedsAsTheEngine(event) {
  for (const id of event.ids) {
    const { has, ...needs } = viewOf(event, id).needs;
    assert.equal(needs, pointsNeeded(recordOf(event.state.view), { id }), `player ${id}`);
    assert.is(has, event.pointsOf(id));
  }
}

test("a player's view says what the engine does of the way to Day 2, at every step", () => {
  const dayTwo = swiss(1, { entry: { points: 7 } });
  const plain = new Rehearsal(11, { phases: [swiss(1, { pools: 'draft' }), swiss(3), dayTwo] });
  const divisions = ['Juniors', 'Masters'];
  const flights = new Rehearsal(31, {
    divisions,
    phases: [swiss(4, { pools: 'flights' }), dayTwo],
  });
  for (const [index, participant] of flights.ids.entries())
    flights.send('editParticipant', { participant, division: divisions[index < 7 ? 0 : 1] });

  for (const event of [plain, flights]) {
    for (let round = 1; round <= 4; round++) {
      assertNeedsAsTheEngine(event.start());
      event.send('setResult', { round, table: 1, wins: [1, 1] });
      assertNeedsAsTheEngine(event);
      assertNeedsAsTheEngine(event.report());
      event.send('endRound');
      if (round < 4) assertNeedsAsTheEngine(event);
    }
    assert.is(viewOf(event, '1').needs, null);
  }
});

test('those who miss Day 2 are told so, keep their figures, and are back after an undo', () => {
  const phases = [swiss(2), swiss(2, { entry: { top: 5, ties: true } }), TOP_FOUR];
  const event = new Rehearsal(16, { phases }).play(2);
  const before = event.standings;
  const [first, last] = [before[0].id, before.at(-1).id];
  const told = (id) => [viewOf(event, id).pause, viewOf(event, id).gate];
  assert.equal([told(first), told(last)].flat(), ['in-cut', 1, 'outside-cut', 1]);

  assert.is(listedIn(event.start().round).length, 12);
  assert.equal([told(first), told(last)].flat(), [null, 2, 'missed-cut', 1]);
  assert.equal(event.report().standings.slice(12), before.slice(12));
  assert.equal(event.takeBack().standings, before);
  assert.equal(told(last), ['outside-cut', 1]);
});

test('the outlook for a Day 2 of the top so many ends on those who then play it', () => {
  for (const ties of [false, true]) {
    const phases = [swiss(3), swiss(2, { entry: { top: 6, ties } }), TOP_FOUR];
    const event = new Rehearsal(16, { phases }).play(2).start();
    const outlookOf = (id) => cutOutlook(recordOf(event.state.view), { id });
    const [best, worst] = [event.standings[0], event.standings.at(-1)].map(({ id }) => id);
    assert.equal(outlookOf(best).win, { chance: 1, certain: 'in' });
    assert.is(outlookOf(worst).win.chance, 0);
    const { round, needs, win, loss } = outlookOf(event.standings[7].id);
    assert.equal([round, needs, loss.chance], [3, undefined, 0]);
    assert.ok(ties ? win.certain === 'in' : win.chance > 0 && !win.certain);

    event.report().send('endRound');
    const told = event.ids.filter((id) => outlookOf(id).win.certain === 'in');
    assert.equal(told.sort(), listedIn(event.start().round).sort());
    assert.is(told.length, ties ? 8 : 6);
  }
});

test('a Pro Tour is a matter of settings', () => {
  const draft = swiss(3, { pools: 'draft', format: 'Draft' });
  const standard = swiss(5, { format: 'Standard' });
  const topEight = { system: 'single-elimination', entry: { top: 8 }, bestOf: 5 };
  const phases = [draft, standard, { ...draft, entry: { points: 12 } }, standard, topEight];
  const event = new Rehearsal(120, { phases }).play(8);
  const qualified = event.standings.filter(({ points }) => points >= 12).map(({ id }) => id);

  event.play(11);
  const { status, rounds, openings } = event.view;
  assert.equal([status, rounds.at(-1).bestOf], ['finished', 5]);
  assert.equal(openings[2].pools[0].toSorted(), qualified.slice(0, 8).sort());
  for (const round of rounds.slice(8, 16))
    assert.equal(listedIn(round).sort(), qualified.toSorted());
  const constructed = rounds.filter(({ phase }) => phase === 1 || phase === 3);
  const pairs = constructed.flatMap(({ matches }) =>
    matches.map(({ seats }) => `${seats.toSorted()}`),
  );
  assert.is(new Set(pairs).size, pairs.length, 'nobody meets twice in Standard');
});

test.run();
