import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { appModule } from '../support/app.ts';
import { between, holds } from '../support/property.ts';

const { typedGames, typedPoints } = appModule('screens/desk/paper/typed-score.ts');

const test = suite('typed scores');
const bestOfs = fc.constantFrom(1, 3, 5);
const separators = fc.constantFrom('-', ':', ' ', ' - ', '–', '/', ',', '.');
const anything = fc.string({ unit: fc.constantFrom(...'0011223 9-:.,ex٢\t'), maxLength: 6 });

test('Games read as typed with any separator, if the Match can end so', () => {
  const figures = fc.tuple(between(0, 4), between(0, 4), between(0, 2));
  const cases = fc.tuple(figures, fc.oneof(separators, fc.constant('')), bestOfs);
  holds(1_000, cases, ([[first, second, draws], separator, bestOf]) => {
    const text = (draws ? [first, second, draws] : [first, second]).join(separator);
    const possible = first + second <= bestOf && Math.max(first, second) <= (bestOf + 1) / 2;
    const result = { wins: [first, second], ...(draws && { draws }) };
    assert.equal(typedGames(` ${text} `, bestOf), possible ? result : undefined);
  });
});

test('a table number in the field of the score is no Result', () => {
  assert.equal(typedGames('003', 1), { wins: [0, 0], draws: 3 });
  assert.is(typedGames('206', 3), undefined);
});

test('points read as typed, and the higher figure wins', () => {
  const score = fc.oneof(between(0, 3), between(0, 1_000_000));
  holds(1_000, fc.tuple(score, score, separators, bestOfs), ([a, b, separator, bestOf]) => {
    const { scores, wins, draws } = typedPoints(`${a}${separator}${b}`, bestOf);
    assert.equal(scores, [a, b]);
    assert.is(Math.sign(wins[0] - wins[1]), Math.sign(a - b));
    assert.is(draws, a === b ? 1 : undefined);
  });
});

test('whatever is typed, a Result holds its figures and no others', () => {
  let read = 0;
  holds(5_000, fc.tuple(anything, bestOfs), ([text, bestOf]) => {
    const [games, points] = [typedGames(text, bestOf), typedPoints(text, bestOf)];
    if (!games && !points) return;
    read++;
    assert.not.match(text, /[ex٢]/);
    if (games) {
      assert.is([...games.wins, games.draws ?? 0].join(''), text.replace(/\D/g, '').padEnd(3, '0'));
    }
    if (points) assert.equal(points.scores, text.match(/\d+/g).map(Number));
  });
  assert.ok(read > 50, `${read} were read`);
});

test.run();
