import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { appModule } from '../support/app.ts';

const { closest } = appModule('screens/desk/paper/closest.ts');

const test = suite('what a few letters mean');

const winsOf = (name) => ['2–0', '2–1'].map((score) => ({ name, label: `${name} wins ${score}` }));

function meant(choices, typed) {
  const { answers, isClear } = closest(choices, typed);
  return isClear ? answers[0].label : undefined;
}

test('a whole name means that player, whichever Seat they have', () => {
  const tables = [
    ['Jana', 'Jan'],
    ['Jan Roth', 'Jan'],
    ['Team 10', 'Team 1'],
    ['Sam #12', 'Sam #1'],
    ['José', 'Jose'],
    ['Drawer', 'Win'],
  ];
  for (const names of [...tables, ...tables.map((table) => table.toReversed())]) {
    for (const name of names) {
      assert.is(meant(names.flatMap(winsOf), name.toLowerCase()), `${name} wins 2–0`);
    }
  }
});

test('a part of a name means the closest, and nobody where two are as close', () => {
  const choices = [
    ...['Josefa', 'José', 'Leela', 'Sam Lee', 'Dan', 'Anna'].flatMap(winsOf),
    { label: 'Draw' },
  ];
  const cases = { jose: 'José', lee: 'Sam Lee', an: 'Anna', da: 'Dan' };
  for (const [typed, name] of Object.entries(cases)) {
    assert.is(meant(choices, typed), `${name} wins 2–0`);
  }
  assert.is(meant(choices, 'dr'), 'Draw');
  assert.is(meant([{ label: 'Loss for all' }, ...winsOf('Allan')], 'all'), 'Allan wins 2–0');
  for (const typed of ['jo', 'd', 'wins', 'x']) assert.is(meant(choices, typed), undefined, typed);
});

test('somebody who has dropped is meant by their whole name, or where nobody else fits', () => {
  const choices = [{ label: 'Jana' }, { label: 'Jan', isUnlikely: true }];
  assert.equal([meant(choices, 'ja'), meant(choices, 'jan')], ['Jana', 'Jan']);
  assert.is(meant(choices.slice(1), 'j'), 'Jan');
});

test.run();
