import { report, rounded, verdict } from '../measuring.ts';
import { engine, race } from '../engine/measure.ts';

const { lines, characters } = engine.DECKLIST_LIMITS;
// Ten times the input may take this many times as long and still count as linear.
const LINEAR = 15;

const rows = (share, row) => Array.from({ length: lines * share - 2 }, (_, i) => row(i)).join('\n');
const filled = (share, piece, length = characters * share - 50) =>
  piece.repeat(length / piece.length);

/** Each gives an input of that share of the limit. */
const INPUTS = {
  'Arena text': (share) => rows(share, (i) => `4 Card Number ${i} (ABC) ${i}`),
  CSV: (share) => `Name,Count\n${rows(share, (i) => `"Card, Number ${i}",4`)}`,
  'CSV with no header': (share) => rows(share, (i) => `4,"Card, Number ${i}",ABC,${i}`),
  'gaps and bare names': (share) =>
    rows(share, (i) => ['', 'Some Card', '4 Card', '2 Card'][i % 4]),
  XML: (share) => `<Deck>${rows(share, (i) => `<Cards Quantity="4" Name="Card ${i}"/>`)}</Deck>`,
  'lines of brackets': (share) => rows(share / 2, () => `1 ${filled(1, ' [(<^', 490)}`),
  'one line of letters': (share) => `1 ${filled(share, 'a')}`,
  'one line of spaces': (share) => `1${filled(share, ' ')}a`,
  'one line of digits': (share) => `${filled(share, '\t1')}a`,
  'one line of dashes': (share) => `${filled(share, '-')}a`,
  'one CSV line of quotes': (share) => `Name,Count\n"${filled(share, 'a" ')}`,
  'one CSV line of cells': (share) => `Name,Count\n${filled(share, '"a",')}`,
  'one CSV cell of slashes': (share) => `Name,Count\n${filled(share, '/ ')},1`,
  'one XML attribute': (share) => `<Deck><Cards Name="${filled(share, '&amp;')}"/></Deck>`,
  'one XML tag of spaces': (share) => `<Deck><Cards a${filled(share, ' ')}b="1"/></Deck>`,
  'one XML line of tags': (share) => `<Deck>${filled(share, '<a/>')}</Deck>`,
};

function read(text) {
  try {
    engine.parseDecklist(text);
  } catch (error) {
    if (!(error instanceof engine.DecklistError)) throw error;
  }
}

const reading = (texts) => () => () => texts.forEach(read);

export function parser() {
  const results = Object.entries(INPUTS).map(([name, input]) => {
    // Ten tenths last about as long as the whole, so other processes disturb both alike.
    const [tenths, limit] = race([reading(Array(10).fill(input(0.1))), reading([input(1)])], {
      turns: 15,
      sliceMs: 5,
    });
    const tenth = tenths / 10;
    const ratio = limit / tenth;
    const figures = { 'a tenth, ms': rounded(tenth), 'the limit, ms': rounded(limit) };
    return [name, { ...figures, ratio: rounded(ratio), linear: verdict(ratio <= LINEAR) }];
  });
  report('Reading a list', Object.fromEntries(results));
}
