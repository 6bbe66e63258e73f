import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { countOf, inZones, parseDecklist, ZONES } from '../../engine/index.ts';
import { between, holds } from '../support/property.ts';

const test = suite('Decklists that leave something unsaid');

/** The size of each zone, then the guesses and the skipped lines, each with its line. */
function reading(text) {
  const { entries, skipped, guesses = [] } = parseDecklist(text);
  const sizes = ZONES.map((zone) => [countOf(inZones(entries, zone)), zone]);
  return [
    ...sizes.filter(([size]) => size > 0).map((size) => size.join(' ')),
    ...guesses.map(({ kind, line }) => `${kind}@${line}`),
    ...skipped.map(({ reason, line }) => `${reason}@${line}`),
  ].join(', ');
}

function reads(title, cases) {
  test(title, () => {
    const texts = Object.keys(cases);
    assert.equal(Object.fromEntries(texts.map((text) => [text, reading(text)])), cases);
  });
}

const DECK = '4 Spark Jolt\n26 Forest\n30 Mountain';

reads('a sideboard may stand above the deck', {
  [`4 Ebb\n11 Flow\n\n${DECK}`]: '60 main, 15 sideboard, sideboard-first@4',
  [`3 Ebb\n\n${DECK}`]: '60 main, 3 sideboard, sideboard-first@3',
  [`15 Ebb\n\n${DECK}\n1 Flow`]: '61 main, 15 sideboard, sideboard-first@3',
  [`15 Ebb\n\n${DECK}\n20 Flow`]: '80 main, 15 sideboard, sideboard-first@3',
  [`16 Ebb\n\n${DECK}`]: '60 main, 16 sideboard, sideboard-first@3',
  '12 Ebb\n\n36 Flow\n\n24 Forest': '60 main, 12 sideboard, sideboard-first@3, gap@5',
  [`Sideboard\n15 Ebb\n\n${DECK}`]: '60 main, 15 sideboard, sideboard-first@4',
  [`Sideboard\n15 Ebb\n\nDeck\n${DECK}`]: '60 main, 15 sideboard',
  [`20 Ebb\n\n${DECK}`]: '80 main, gap@3',
  '1 Ilsa\n\n100 Forest': '101 main, gap@3',
});

reads('a guessed sideboard and a gap that is passed over are both told', {
  [`${DECK}\n\n15 Ebb`]: '60 main, 15 sideboard, sideboard@5',
  '36 Ebb\n\n24 Forest': '60 main, gap@3',
  '30 Ebb\n\n31 Forest\n\n14 Flow': '75 main, gap@3',
  '36 Ebb\n\n24 Forest\n\n15 Flow': '60 main, 15 sideboard, gap@3, sideboard@5',
  'Spells\n36 Ebb\n\nLands\n24 Forest\n\n15 Flow': '60 main, 15 sideboard, sideboard@7',
  'Spells\n36 Ebb\nLands\n25 Forest\n\n14 Flow': '75 main, gap@6',
  [`${DECK}\n\nSidebord:\n15 Ebb`]: '75 main, gap@6',
  'Name,Count\nForest,60\n,\nEbb,15': '60 main, 15 sideboard, sideboard@4',
  'Name,Count\nForest,45\n,\nEbb,15': '60 main, gap@4',
  [`${DECK}\nSideboard: 4 Ebb\n11 Flow`]: '60 main, 15 sideboard, sideboard@5',
});

reads('a list that marks its parts needs no guess', {
  [`\n\n${DECK}\n\n`]: '60 main',
  'Commander\n1 Ilsa\n\n99 Forest': '1 commander, 99 main',
  'Spells\n36 Ebb\n\nLands\n24 Forest': '60 main',
  '36 Ebb\n\n24 Forest\n\nSideboard\n8 Flow\n\n7 Ebb': '60 main, 15 sideboard',
  [`${DECK}\nSB: 4 Ebb\n1 Flow`]: '61 main, 4 sideboard',
  'Name,Count,Board\nForest,60,main\n,,\nEbb,15,main': '75 main',
  'Name,Count\nForest,60\n,\nSideboard,\nEbb,15': '60 main, 15 sideboard',
});

test('cards never pass a gap into the main deck in silence', () => {
  holds(500, fc.array(between(1, 70), { minLength: 2, maxLength: 6 }), (sizes) => {
    const { entries, guesses } = parseDecklist(sizes.map((size) => `${size} Ebb`).join('\n\n'));
    const kinds = guesses.map(({ kind }) => kind);
    assert.is(kinds.includes('gap'), inZones(entries, 'main').length > 1);
    assert.is(kinds.join().includes('sideboard'), inZones(entries, 'sideboard').length > 0);
  });
});

test('a heading is known however it is spelled', () => {
  for (const heading of ['SIDE_BOARD', 'Sideboard cards', '15 card sideboard', 'Side-Deck (15)']) {
    assert.is(reading(`main_deck\n45 Forest\n${heading}\n15 Ebb`), '45 main, 15 sideboard');
  }
  assert.is(reading('Commander(s)\n1 Ilsa\nCreature(s)\n99 Ebb'), '1 commander, 99 main');
});

test('a count may be typed on a Japanese keyboard', () => {
  for (const text of ['４　火花\n５６ 森', 'Name,Count\n火花,４\n森,５６'])
    assert.is(reading(text), '60 main');
});

const TABLE = [
  { name: 'Spark Jolt', quantity: 4, zone: 'main', set: 'abc', number: '7' },
  { name: 'Ilsa, Grove Queen', quantity: 1, zone: 'main', set: 'm2x', number: '12' },
  { name: 'Ebb', quantity: 2, zone: 'sideboard', set: 'abc', number: '9' },
];

function table(columns, delimiter = ',') {
  const row = (entry) => columns.map((column) => `"${entry[column] ?? 'Near Mint'}"`);
  return TABLE.map((entry) => row(entry).join(delimiter)).join('\n');
}

test('a column is known however its heading is spelled', () => {
  for (const header of [
    'amount,card_name,set_code,collector_number,deck_section',
    'cardCount,cardName,setCode,collectorNumber,boardType',
    'QTY.,CARD-NAME,SET-CODE,Collector No.,Zone',
    'Copies,Card title,Expansion,CN,Board',
    'Stück,Name (EN),Edition,Sammlernummer,Bereich',
    'Quantité,Nom,Édition,Numéro,Zone',
  ]) {
    const text = `${header}\n${table(['quantity', 'name', 'set', 'number', 'zone'])}`;
    assert.equal(parseDecklist(text), { entries: TABLE, skipped: [] }, header);
  }
  assert.is(
    reading('amount,card_name,is_commander,is_sideboard\n1,Ilsa,1,\n99,Forest,,\n2,Ebb,0,true'),
    '1 commander, 99 main, 2 sideboard',
  );
});

test('a collector number is read as a spreadsheet has formatted it', () => {
  const rows = ['1,856', '1.856', '1 856', '1856.0'].map((number) => `1;Opt;SLD;${number}`);
  const { entries } = parseDecklist(['Count;Name;Set;Collector number', ...rows].join('\n'));
  assert.equal([...new Set(entries.map(({ number }) => number))], ['1856']);
});

test('a column with no heading is told by what it holds, as a guess', () => {
  for (const text of [
    table(['quantity', 'name', 'set', 'number', 'zone']),
    table(['name', 'set', 'number', 'condition', 'quantity', 'zone'], '\t'),
    table(['zone', 'set', 'number', 'quantity', 'name'], ';'),
    `,Name,Set,Card number,\n${table(['quantity', 'name', 'set', 'number', 'zone'])}`,
    `#,Name,Set,Number,Board\n${table(['quantity', 'name', 'set', 'number', 'zone'])}`,
    `Ile,Nazwa,Dodatek,Nr,Gdzie\n${table(['quantity', 'name', 'set', 'number', 'zone'])}`,
  ]) {
    const { entries, guesses } = parseDecklist(text);
    assert.equal([entries, guesses?.map(({ kind }) => kind)], [TABLE, ['columns']], text);
  }
});

reads('other numbers are not taken for counts, nor commas for columns', {
  'Name,Set,Mana value\nSpark Jolt,ABC,3\nEbb,ABC,2': '2 main, no-counts@2',
  ',Name\n1,Spark Jolt\n2,Ebb\n3,Flow\n4,Forest': '4 main, no-counts@2',
  '1,Spark Jolt,4\n2,Ebb,4\n3,Forest,52': '60 main, columns@1',
  '4,Spark Jolt,ABC': '4 main, columns@1',
  '"4","Spark Jolt"\n"56","Forest"': '60 main, columns@1',
  '60,Forest,ABC\n\n15,Ebb,ABC': '60 main, 15 sideboard, columns@1, sideboard@3',
  'sep=,\n# Mine\n4, Spark Jolt ,ABC\n1,"Ash, Twin", ABC\n55,Forest,ABC': '60 main, columns@3',
  '1,Ash, Twin\n1,Elm, Twin': '2 main',
  '1, Ilsa, Grove Queen': '1 main',
  '1 Ilsa, Grove Queen\n1 Wren, Wanderer': '2 main',
});

reads('every zone can be a prefix', {
  'COMMANDER: 1 Ilsa\n1 Ebb\n98 Forest': '1 commander, 99 main',
  'Commander: Ash Twin\nCmdr: Elm Twin\n98 Forest': '2 commander, 98 main',
  'Companion: Tame Otter\nMB: 56 Forest\nMain deck: 4 Ebb': '1 companion, 60 main',
  'Sideboard: 2x Ebb\nSB 2 Flow\nSide - 1 Ebb\nDeck: 60 Forest': '60 main, 5 sideboard',
  'Lands: 24 Forest\nMaybeboard: 1 Ebb': '24 main, not-in-deck@2',
  '1 Ilsa (Commander)\n99 Forest\n1 Ebb (sideboard)': '1 commander, 99 main, 1 sideboard',
  'Deck: Green Stompy\n60 Forest\nSideboard: none': '60 main',
});

test('a prefix is no part of a name', () => {
  const { entries, name } = parseDecklist('Deck: Elves\nCommander: 1 Ilsa (ABC) 3\n1 Summon: Owl');
  assert.equal([name, ...entries.map(({ name }) => name)], ['Elves', 'Ilsa', 'Summon: Owl']);
});

reads('a name with no count is one card, as a guess', {
  'Moss Walker\n4 Ebb\n55 Forest': '60 main, one-copy@1',
  'Moss Walker\n4 Ebb\n20 Forest': '25 main, one-copy@1',
  '4 Ebb\nIlsa, Queen of the Grove\n56 Forest': '61 main, one-copy@2',
  [`${DECK}\nSideboard\nMoss Walker`]: '60 main, 1 sideboard, one-copy@5',
  [`${DECK}\n\nMoss Walker\n14 Ebb`]: '60 main, 15 sideboard, one-copy@5, sideboard@5',
  'Ilsa, Grove Queen\n\n1 Ebb\n98 Forest': '100 main, one-copy@1, gap@3',
  '4 Ebb\nSpark Jolt (ABC) 7\n55 Forest': '60 main, one-copy@2',
  'Name,Count\nMoss Walker,\nForest,59': '60 main, one-copy@2',
});

reads('a title or a note is no card', {
  [`Green Stompy\n${DECK}`]: '60 main, no-quantity@1',
  [`Green Stompy\n${DECK}\n\n15 Ebb`]: '60 main, 15 sideboard, sideboard@6, no-quantity@1',
  'Green Stompy\n\n4 Ebb\n20 Forest': '24 main, no-quantity@1',
  'My Elf Deck\n4 Ebb\n55 Forest': '59 main, no-quantity@1',
  '4 Ebb\n55 Forest\nbuy sleeves': '59 main, no-quantity@3',
  '4 Ebb\n55 Forest\nAsk Tom about it': '59 main, no-quantity@3',
  '4 Ebb\n55 Forest\nPlayer: Tom': '59 main, no-quantity@3',
});

test.run();
