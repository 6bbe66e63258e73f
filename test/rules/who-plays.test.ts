import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cutSeeds, listedIn } from '../../engine/index.ts';
import { plainRecord } from '../../server/reports/standings.ts';
import { plannedRounds } from '../../server/tournament/view/lengths.ts';
import { whoPlays } from '../../server/tournament/view/who-plays.ts';
import { playerViewOf } from '../../server/tournament/audiences/player.ts';
import { FEE, Rehearsal } from '../support/rehearsal.ts';

/** The cut as a phone, a program and the desk each have it, and as it is then seeded. */
function assertOneCut(event, expected) {
  const { view, desk } = event;
  assert.equal(whoPlays(view).entrants, expected);
  assert.equal(cutSeeds(plainRecord(view), view.settings.cutSize), expected);
  assert.equal(desk.cutSeeds, expected);
  assert.equal(event.start().view.cutSeeds, expected);
}

test('somebody who never paid is in no cut and has no final place', () => {
  const event = new Rehearsal(8, { ...FEE, swissRounds: 2, cutSize: 8 });
  event.pay(event.ids.slice(0, 7)).play(2);
  assert.is(event.standings.find(({ id }) => id === '8').place, null);
  const paid = event.standings.map(({ id }) => id).filter((id) => id !== '8');
  assertOneCut(event, paid);
  event.report().send('endRound').play(2);
  assert.equal(
    event.standings.map(({ rank, place }) => [rank, place <= 7]),
    paid.map((_, i) => [i + 1, true]),
  );
});

test('the view does not tell the unpaid from those who sit out, and no payment changes it', () => {
  const unpaid = new Rehearsal(5, FEE);
  const sitting = new Rehearsal(5, FEE);
  unpaid.pay(['1', '2', '3', '4']).send('sitOut', { participant: '5', out: false }).start();
  sitting.pay().send('sitOut', { participant: '5', out: true }).start();
  assert.equal(unpaid.view, sitting.view);
  const before = unpaid.view;
  assert.equal({ ...unpaid.pay().view, version: before.version }, before);
});

test('a loser who has dropped keeps their place in a cut that is taken back', () => {
  const event = new Rehearsal(6, { swissRounds: 2, cutSize: 4 }).play(2).start().report();
  const { cutSeeds: seeds, rounds } = event.view;
  event.drop(String(Math.max(...event.round.matches[0].seats))).takeBack();
  assertOneCut(event, seeds);
  assert.equal(event.view.rounds, rounds);
});

test('a seed whose payment is unticked is not paired, and the desk names them', () => {
  const event = new Rehearsal(6, { ...FEE, swissRounds: 2, cutSize: 4 }).pay().play(2);
  const [first, ...others] = event.standings.map(({ id }) => id);
  event.pay([first], false).send('pairRound');
  assert.equal([event.desk.leftOut, event.desk.preview.cutSeeds], [[first], others.slice(0, 4)]);
  assert.not(listedIn(event.desk.preview).includes(first));
  assert.is(event.pay([first]).desk.preview.cutSeeds[0], first);
});

test('phones learn that a seed is left out when the cut starts, and never why', () => {
  const event = new Rehearsal(6, { ...FEE, swissRounds: 2, cutSize: 4 }).pay().play(2);
  const [first, , , , fifth] = event.standings.map(({ id }) => id);
  const before = event.view;
  assert.equal({ ...event.pay([first], false).view, version: before.version }, before);
  event.start();
  const told = [first, fifth].map((id) => playerViewOf(event.state.view, id).pause);
  assert.equal([told, event.view.cutSeeds.at(-1)], [['missed-cut', null], fifth]);
});

test('the Rounds go by those who play, and are open again once Round 1 is taken back', () => {
  const event = new Rehearsal(9, FEE);
  event.pay(event.ids.slice(0, 8));
  assert.is(plannedRounds(event.view, event.desk.turnout), 3);
  assert.is(event.start().view.settings.swissRounds, 3);
  assert.is(event.takeBack().view.settings.swissRounds, null);
  assert.is(event.pay().send('repairPreview').start().view.settings.swissRounds, 5);
});

test('somebody who missed the Bye given to them needs a place once they are reinstated', () => {
  const event = new Rehearsal(7, { swissRounds: 3 }).play();
  event.send('assignOutcome', { participant: '3', round: 2, outcome: 'bye' }).drop('3').start();
  assert.equal(event.round.byes, []);
  assert.equal(event.send('reinstateParticipant', { participant: '3' }).desk.unseated, ['3']);
});

test('a loss given for Day 2 lapses when a correction puts its player out', () => {
  const day = { system: 'swiss', rounds: 1 };
  const event = new Rehearsal(8, { phases: [day, { ...day, entry: { points: 3 } }] }).play();
  const { table, seats } = event.matchOf('1');
  event.send('assignOutcome', { participant: '1', round: 2, outcome: 'loss' }).start().takeBack();
  event.send('setResult', { round: 1, table, wins: seats.map((id) => (id === '1' ? 0 : 2)) });
  assert.is(event.send('pairRound', { again: true }).start().round.losses, undefined);
});

test('somebody who is disqualified after the end is not paired on reopening', () => {
  const event = new Rehearsal(5, { swissRounds: 3 }).play().send('finishTournament');
  event.send('disqualify', { participant: '1', disqualified: true }).send('reopenTournament');
  assert.equal([event.start().matchOf('1'), event.round.byes], [undefined, []]);
});

test('a bracket that is taken back follows a corrected Division', () => {
  const event = new Rehearsal(8, { system: 'single-elimination', divisions: ['Juniors'] });
  event.start().report().takeBack();
  for (const participant of '12')
    event.send('editParticipant', { participant, division: 'Juniors' });
  assert.equal(event.start().matchOf('1').seats, ['1', '2']);
});

test("a Bye in the running Round does not lift its player's own rank", () => {
  const event = new Rehearsal(7).play().start();
  const { rank, points } = playerViewOf(event.state.view, event.round.byes[0]).standing;
  assert.equal([rank, points], [7, 0]);
});

test.run();
