import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { staffViewOf } from '../../server/tournament/audiences/staff.ts';
import { listsOpenTo } from '../../server/tournament/decks/open-lists.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const test = suite('Lists and deck checks');

const MINUTE = 60_000;
const list = '60 Island';
const checksOf = (event) => staffViewOf(event.state).deckChecks;

function pick(event, table?) {
  event.send('pickDeckCheck', { round: event.number, table });
  return checksOf(event).inRound.at(-1);
}

function check(event, table?) {
  const picked = pick(event, table);
  event.send('startDeckCheck', { check: picked.id }).send('endDeckCheck', { check: picked.id });
  return picked;
}

test('the table is drawn among the least checked, and any of those may come', () => {
  const firsts = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const event = new Rehearsal(12, { seed: String(seed), swissRounds: 4 });
    const times = Object.fromEntries(event.ids.map((id) => [id, 0]));
    const sumAt = ({ seats }) => times[seats[0]] + times[seats[1]];
    for (let round = 0; round < 4; round++) {
      let free = event.start().round.matches;
      for (let turn = 0; turn < 2; turn++) {
        const picked = check(event);
        if (round + turn === 0) firsts.add(picked.table);
        assert.is(sumAt(picked), Math.min(...free.map(sumAt)));
        free = free.filter(({ table }) => table !== picked.table);
        for (const id of picked.seats) times[id]++;
      }
      event.report().send('endRound');
    }
    const { checked, field } = checksOf(event);
    assert.equal([checked, field], [Object.values(times).filter(Boolean).length, 12]);
  }
  assert.ok(firsts.size >= 5, `${[...firsts]}`);
});

test('no table is drawn twice in a Round, or once it has its Result', () => {
  const event = new Rehearsal(6).start();
  event.report([event.round.matches[0]]);
  assert.equal([pick(event).table, pick(event).table].sort(), [2, 3]);
  assert.is(event.attempt('pickDeckCheck', { round: 1 }), 'no-table-to-check');
  assert.is(event.attempt('pickDeckCheck', { round: 1, table: 2 }), 'table-is-being-checked');
  assert.is(checksOf(event).checked, 0, 'a table that is only picked is not checked');
});

test("the table gets the check's time and three minutes, once, until it is taken back", () => {
  const event = new Rehearsal(4, { roundLengthMs: 50 * MINUTE }).start();
  const extra = () => event.round.matches[1].extraMs / MINUTE;
  event.send('extendTable', { round: 1, table: 2, ms: 2 * MINUTE });
  const about = { check: pick(event, 2).id };
  assert.is(event.attempt('endDeckCheck', about), 'deck-check-not-started');
  for (const [type, at] of [
    ['start', 1],
    ['start', 2],
    ['end', 5.5],
    ['end', 9],
  ]) {
    event.now = at * MINUTE;
    event.send(`${type}DeckCheck`, about);
  }
  assert.equal([extra(), checksOf(event).checked], [2 + 5 + 3, 2]);
  event.send('cancelDeckCheck', about);
  assert.equal([extra(), checksOf(event).checked], [2, 0]);
});

test('a check waits out a take-back, and gives no time to a later Round', () => {
  const event = new Rehearsal(4, { roundLengthMs: 50 * MINUTE }).start();
  const picked = pick(event);
  event.takeBack();
  assert.is(event.attempt('startDeckCheck', { check: picked.id }), 'deck-check-is-closed');
  assert.equal(checksOf(event.start()).inRound, [picked]);
  event.send('startDeckCheck', { check: picked.id }).report().send('endRound').start();
  assert.is(event.attempt('endDeckCheck', { check: picked.id }), 'deck-check-is-closed');
  assert.equal(checksOf(event), { checked: 2, field: 4, inRound: [] });
});

test('after the deadline only an Organizer changes a list', () => {
  const event = new Rehearsal(4, { listsRequired: true, listsDueAt: '1970-01-01T01:10:00+01:00' });
  event.send('registerDeck', { from: '1', list });
  assert.is(staffViewOf(event.state).listsOwed, 3);
  event.now = 10 * MINUTE;
  assert.is(event.attempt('registerDeck', { from: '2', list }), 'lists-are-due');
  assert.is(event.attempt('unregisterDeck', { from: '1' }), 'lists-are-due');
  event.send('registerDeck', { participant: '2', list }).start().drop('3');
  assert.is(staffViewOf(event.state).listsOwed, 1);
});

test('the door and the Judges miss the same lists: those for the deck that is played now', () => {
  const phases = ['Modern', 'Legacy'].map((format) => ({ system: 'swiss', rounds: 1, format }));
  const event = new Rehearsal(4, { listsRequired: true, phases });
  const missed = () => [event.desk.withoutList.join(''), staffViewOf(event.state).listsOwed];
  assert.equal(missed(), ['1234', 4]);
  for (const participant of '123') event.send('registerDeck', { participant, list });
  event.send('registerDeck', { participant: '4', phase: 1, list });
  assert.equal(missed(), ['4', 1]);
  event.play().start();
  assert.equal(missed(), ['123', 3]);
});

test('a list opens only to the readers that its player agreed to, who show their own', () => {
  const event = new Rehearsal(6, { swissRounds: 1, cutSize: 4 });
  const openTo = (id) =>
    listsOpenTo(event.state, id)
      .filter((other) => other !== id)
      .sort();
  for (const from of event.ids) event.send('registerDeck', { from, list });
  event.send('updateSettings', { settings: { openLists: 'opponents' } }).start();
  const [[a, b], [c]] = event.round.matches.map(({ seats }) => seats);
  for (const from of [a, c]) event.send('openList', { from, to: 'opponents' });
  assert.equal([a, b, c].map(openTo), [[], [], []]);
  event.send('openList', { from: b, to: 'opponents' });
  assert.equal([a, b, c].map(openTo), [[b], [a], []]);
  assert.is(event.attempt('openList', { from: a, to: 'none' }), 'deck-is-fixed');
  assert.equal(openTo(event.report().send('endRound') && a), []);

  event.send('updateSettings', { settings: { openLists: 'cut' } }).start();
  const seeds = event.round.matches.flatMap(({ seats }) => seats).sort();
  assert.equal(event.ids.flatMap(openTo), []);
  for (const from of event.ids) event.send('openList', { from, to: 'cut' });
  for (const id of event.ids)
    assert.equal(openTo(id), seeds.includes(id) ? seeds.filter((other) => other !== id) : []);
  assert.is(event.attempt('openList', { from: a, to: 'opponents' }), 'open-lists-changed');
});

test("a later Phase's deck does not close the list that is being played", () => {
  const phases = ['Modern', 'Legacy'].map((format) => ({ system: 'swiss', rounds: 1, format }));
  const event = new Rehearsal(2, { openLists: 'opponents', phases });
  for (const from of event.ids) event.send('registerDeck', { from, list, open: 'opponents' });
  const later = { from: '1', phase: 1, list };
  assert.is(event.start().attempt('registerDeck', { ...later, open: 'none' }), 'deck-is-fixed');
  event.send('registerDeck', later);
  assert.equal(listsOpenTo(event.state, '2').sort(), ['1', '2']);
});

test.run();
