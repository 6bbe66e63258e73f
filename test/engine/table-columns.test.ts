import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseDecklist } from '../../engine/index.ts';

const id = (n) => `0000000${n}-aaaa-4bbb-8ccc-dddddddddddd`;

/** These are Deckbox's columns. One card is there in two printings. */
const [TITLES, ...ROWS] = [
  'Count,Tradelist Count,Name,Edition,Edition Code,Card Number,Condition,Language,Price,Scryfall ID',
  `4,0,Spark Jolt,First Light,fli,192,Near Mint,English,$0.10,${id(1)}`,
  `2,0,Ebb,Deep Water,dwa,39,Near Mint,English,$1.00,${id(2)}`,
  `1,0,Ebb,High Tide,hti,51,Near Mint,English,$2.50,${id(3)}`,
  `20,0,Forest,Old Growth,ogr,260,Played,English,$0.05,${id(4)}`,
].map((line) => line.split(','));

const csvOf = (rows, titles) =>
  rows.map((row) => titles.map((title) => row[TITLES.indexOf(title)]).join()).join('\n');
const allBut = (...left) => TITLES.filter((title) => !left.includes(title));

function reading(text) {
  const { entries, guesses = [] } = parseDecklist(text);
  const cards = entries.map(({ quantity, name }) => `${quantity} ${name}`);
  return [...cards, ...guesses.map(({ kind }) => kind)].join(', ');
}

test('an export without its counts says so, and takes no other number for them', () => {
  const expected = '1 Spark Jolt, 1 Ebb, 1 Ebb, 1 Forest, no-counts';
  assert.is(reading(csvOf([TITLES, ...ROWS], allBut('Count'))), expected);
  assert.is(
    reading(csvOf(ROWS, ['Tradelist Count', 'Name', 'Edition Code', 'Card Number'])),
    expected.replace('no-', 'columns, no-'),
  );
});

test('an export without its names or its headings is refused', () => {
  for (const text of [
    csvOf([TITLES, ...ROWS], allBut('Name')),
    csvOf([TITLES, ...ROWS], ['Count', 'Edition', 'Edition Code', 'Card Number']),
    csvOf(ROWS, TITLES),
    csvOf(ROWS, allBut('Count')),
  ])
    assert.throws(
      () => parseDecklist(text),
      ({ code, message }) => code === 'no-names' && message.includes('"Name"'),
      text,
    );
});

test('in a few columns with no headings, an id is no name and a card number no count', () => {
  for (const titles of [
    ['Count', 'Name', 'Scryfall ID'],
    ['Name', 'Card Number', 'Count'],
    ['Tradelist Count', 'Count', 'Name'],
  ])
    assert.is(reading(csvOf(ROWS, titles)), '4 Spark Jolt, 2 Ebb, 1 Ebb, 20 Forest, columns');
});

test.run();
