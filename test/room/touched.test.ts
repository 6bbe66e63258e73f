// The simulator checks that nobody is left out who has news. These check that the others are.
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { ownersTouched, playersTouched } from '../../server/tournament/audiences/touched.ts';
import { FEE, Rehearsal } from '../support/rehearsal.ts';

const test = suite('Whose views are worked out again');

test('a change that concerns one player or table leaves the hall alone', () => {
  const event = new Rehearsal(8, FEE).pay().start();
  const { table, seats } = event.matchOf('3');
  function touchedBy(type, fields) {
    const before = event.state;
    const after = event.send(type, fields).state;
    return [playersTouched(before.view, after.view), ownersTouched(before, after)].map((ids) =>
      ids === 'all' ? ids : [...new Set(ids)],
    );
  }
  assert.equal(touchedBy('announce', { text: 'Pizza' }), [[], []]);
  assert.equal(touchedBy('setPaid', { participants: ['5'], paid: false }), [[], ['5']]);
  const warning = { participant: '3', infraction: 'Tardiness', penalty: 'warning' };
  assert.equal(touchedBy('issuePenalty', warning), [[], ['3']]);
  assert.equal(touchedBy('setResult', { round: 1, table, wins: [2, 0] }), [seats, []]);
});

test('a Drop concerns the player and those whom they have met', () => {
  const event = new Rehearsal(16, { swissRounds: 4 }).start();
  const first = event.matchOf('3').seats;
  const second = event.end().start().matchOf('3').seats;
  const before = event.state.view;
  event.drop('3');
  assert.equal(
    [...new Set(playersTouched(before, event.state.view))].sort(),
    [...new Set([...first, ...second])].sort(),
  );
});

test('a Drop in Round 1 concerns one table', () => {
  const event = new Rehearsal(16).start();
  const [before, { seats }] = [event.state.view, event.matchOf('3')];
  const touched = playersTouched(before, event.drop('3').state.view);
  assert.equal([...new Set(touched)].sort(), [...seats].sort());
});

test.run();
