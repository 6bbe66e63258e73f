import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { brackets } from '../../engine/index.ts';
import { recordOf } from '../../server/tournament/view/record.ts';
import { pauseOf } from '../../server/tournament/view/situation.ts';
import { appModule } from '../support/app.ts';

const { effectOf } = appModule('screens/judge/correction.ts');

const test = suite('corrections during a Top cut');

/** Each table is two letters, of which the first has won. */
const round = (stage, tables) => ({
  stage,
  phase: Number(stage === 'cut'),
  status: 'ended',
  byes: [],
  matches: tables.split(' ').map((seats, i) => ({ table: i + 1, seats: [...seats], wins: [2, 0] })),
});

const topFour = (swiss, ...cut) => ({
  status: 'cut',
  seed: 'seed',
  settings: {
    ruleset: 'mtr',
    tableSize: 2,
    system: 'swiss',
    swissRounds: 1,
    cutSize: 4,
    divisions: [],
  },
  participants: [...'ABCDEFGH'].map((id) => ({ id })),
  openings: [{ after: 0 }, { after: 1, entrants: [...'ABCD'] }],
  returning: [],
  rounds: [round('swiss', swiss), ...cut.map((tables) => round('cut', tables))],
});

function moved(view, wins) {
  const { shouldBeIn, shouldBeOut } = effectOf(view, { round: 1, table: 2 }, { wins });
  return [shouldBeIn, shouldBeOut];
}

test('a Result is not blamed for the disqualification of a seed', () => {
  const view = topFour('AE BF CG DH', 'AD BC');
  Object.assign(view.participants[0], { dropped: true, disqualified: true });
  assert.equal(moved(view, [2, 1]), [[], []]);
  assert.equal(moved(view, [0, 2]), [['F'], ['B']]);
});

test('nor for an earlier correction', () => {
  assert.equal(moved(topFour('EA BF CG DH', 'AD BC'), [2, 1]), [[], []]);
});

test('a winner whom the next Round has left behind is not told that they are through', () => {
  const pauses = (view) =>
    [...'ABCD'].map((id) => pauseOf({ view, brackets: brackets(recordOf(view)) }, id)).join(' ');
  assert.is(pauses(topFour('AE BF CG DH', 'DA BC')), 'knocked-out advanced knocked-out advanced');
  assert.is(
    pauses(topFour('AE BF CG DH', 'DA BC', 'AB')),
    'champion knocked-out knocked-out not-in-round',
  );
});

test.run();
