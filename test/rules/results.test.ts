import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Rehearsal } from '../support/rehearsal.ts';
import { pairs } from '../support/tables.ts';

const [ANN, BEN] = ['1', '2'];
const report = (from, wins, more?) => ['reportResult', { from, round: 1, wins, ...more }];
const dispute = (from, more?) => ['disputeResult', { from, round: 1, ...more }];
const set = (wins, more?) => ['setResult', { round: 1, table: 1, wins, ...more }];
const matchIn = ({ view }) => view.rounds[0].matches[0];

/** Round 1 is running, with Ann and Ben at table 1. */
const atTableOne = (settings?) => new Rehearsal(4, settings).start(pairs('12', '34'));

test('the reporter may amend until the other confirms', () => {
  const event = atTableOne();
  event.send(...report(ANN, [2, 0]));
  event.send(...report(ANN, [2, 1]));
  assert.is(matchIn(event).status, 'reported');
  event.send(...report(BEN, [2, 1], { draws: 0 }));
  assert.is(matchIn(event).status, 'confirmed');

  event.send(...report(ANN, [2, 0]));
  const { status, wins } = matchIn(event);
  assert.equal([status, wins], ['disputed', [2, 1]]);
});

test('an answer to a report that has been amended or cleared is refused', () => {
  const event = atTableOne();
  const confirming = (wins) => report(BEN, wins, { seen: { wins, draws: 0 } });
  event.send(...report(ANN, [2, 0]));
  event.send(...report(ANN, [2, 1]));
  event.refused(...confirming([2, 0]), 'report-changed');
  event.refused(...dispute(BEN, { seen: { wins: [2, 0] } }), 'report-changed');
  event.send(...confirming([2, 1]));
  assert.is(matchIn(event).status, 'confirmed');

  event.send('clearResult', { round: 1, table: 1 });
  event.refused(...confirming([2, 1]), 'report-changed');
});

test('a dispute needs no other score, and its author can take it back', () => {
  const event = atTableOne();
  event.refused(...dispute(BEN), 'nothing-to-dispute');
  event.send(...report(ANN, [2, 0]));
  event.refused(...dispute(ANN), 'nothing-to-dispute');
  event.send(...dispute(BEN));
  assert.is(matchIn(event).status, 'disputed');
  event.send(...report(BEN, [2, 0]));
  assert.is(matchIn(event).status, 'confirmed');
});

test('best of one takes one Game', () => {
  const event = atTableOne({ bestOf: 1 });
  event.refused(...report(ANN, [2, 0]), 'impossible-score');
  event.refused(...report(ANN, [1, 1]), 'impossible-score');
  event.send(...report(ANN, [1, 0]));
});

test('a report that arrives late never lands on the next Round', () => {
  const event = atTableOne();
  event.end();
  event.refused(...report(ANN, [0, 2]), 'no-running-round');
  event.start();
  event.refused(...report(ANN, [0, 2]), 'round-not-current');
});

test('a correction moves the standings and no pairing, even after the end', () => {
  const event = atTableOne({ swissRounds: 2 });
  event.end(['1']);
  event.start().end(['1', '2']);
  const before = event.view;
  event.send(...set([0, 2]));

  const after = event.view;
  assert.equal([after.status, after.rounds[1]], ['finished', before.rounds[1]]);
  assert.is(event.pointsOf('2'), 6);
});

test('a correction under an open preview is pointed out', () => {
  const event = atTableOne();
  event.end(['1']);
  event.send('pairRound');
  event.send(...set([0, 2]));
  assert.is(event.preview.resultsChanged, true);
});

test('an Organizer gives a double loss, and clears a Result', () => {
  const event = atTableOne();
  event.send(...set([0, 0], { forfeits: ['1', '2'] }));
  assert.is(event.standingOf('2').losses, 1);
  event.send('clearResult', { round: 1, table: 1 });
  assert.equal(matchIn(event), { id: 1, table: 1, seats: ['1', '2'] });
});

test.run();
