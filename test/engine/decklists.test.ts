import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import {
  arenaText,
  DecklistError,
  diffDecks,
  foldCardName,
  mtgoText,
  parseDecklist,
  ZONES,
} from '../../engine/index.ts';
import { between, holds } from '../support/property.ts';

const test = suite('Decklists');

const cardsIn = (text) =>
  parseDecklist(text).entries.map(({ quantity, name, zone }) => `${quantity} ${name} ${zone}`);

const skippedIn = (text) =>
  parseDecklist(text).skipped.map(({ line, reason }) => `${line} ${reason}`);

function refuses(text, code, line?) {
  assert.throws(
    () => parseDecklist(text),
    (error) =>
      error instanceof DecklistError && error.code === code && (!line || error.line === line),
    code,
  );
}

const CARDS = ['4 Spark Jolt main', '2 Ilsa, Grove Queen main', '3 Ebb // Flow sideboard'];

const FORMS = {
  Arena: 'Deck\n4 Spark Jolt (ABC) 7\n2 Ilsa, Grove Queen\n\nSideboard\n3 Ebb // Flow (ABC) 9a',
  'Arena in Japanese': 'デッキ\n4 Spark Jolt\n2 Ilsa, Grove Queen\n\nサイドボード\n3 Ebb // Flow',
  MTGO: '4 Spark Jolt\r\n2 Ilsa, Grove Queen\r\n\r\n3 Ebb // Flow\r\n',
  Goldfish: '4 Spark Jolt <extended> [ABC] (F)\n2 Ilsa, Grove Queen [ABC]\n\n3 Ebb // Flow [AB2]',
  Moxfield:
    '4 Spark Jolt (PLST) DDR-4 *F* #burn spells #!cheap\n2 Ilsa, Grove Queen\n\nSIDEBOARD:\n3 Ebb // Flow',
  Archidekt:
    '4x Spark Jolt (abc) 7 [Tokens,Burn] ^Have,#37d67a^\n3x Ebb // Flow (abc) 9 [Sideboard]\n2x Ilsa, Grove Queen',
  Deckstats:
    '//Burn\n4 [ABC#7] Spark Jolt # nice\n\n//Elves\n2 Ilsa, Grove Queen\n//Sideboard\n3 Ebb // Flow',
  XMage:
    'NAME:Mine\n4 [ABC:7] Spark Jolt\n2 [] Ilsa, Grove Queen\nSB: 3 [ABC:9] Ebb // Flow\nLAYOUT MAIN:(1,6)|([ABC:7])',
  Forge:
    '[metadata]\nName=Mine\n[Main]\n4 Spark Jolt|ABC|1\n2 Ilsa, Grove Queen+|ABC\n[Sideboard]\n3 Ebb // Flow\n[Planes]\n',
  'a web page':
    '6 CREATURES\n4\u00a0Spark Jolt\n2\tIlsa,  Grove Queen\u200b\nSideboard (3)\n3 Ebb // Flow',
  'a message': '- Spark Jolt x4\n- 2 x Ilsa, Grove Queen\nSide:\n• 3× Ebb // Flow',
  'a CSV with no header': '4,Spark Jolt\n2,"Ilsa, Grove Queen"\n,\n3,Ebb // Flow',
  'two columns of a spreadsheet': 'Spark Jolt\t4\nIlsa, Grove Queen\t2\n\t\nEbb // Flow\t3',
  CSV: 'Name,Set code,Quantity,Board\nSpark Jolt,ABC,4,main\n"Ilsa, Grove Queen",,2,\nEbb // Flow,,3,side',
  'CSV from a German spreadsheet':
    '\ufeffsep=;\r\n;;\r\n COUNT ;Card Name;Sideboarded\r\n4,0;Spark Jolt;No\r\n;;\r\n2;Ilsa, Grove Queen;No\r\n3;Ebb // Flow;Yes',
  'MTGO .dek': `\ufeff<?xml version="1.0"?><Deck><NetDeckID>0</NetDeckID>
    <Cards Quantity="4" Sideboard="false" Name="Spark&#32;Jolt" />
    <Cards Quantity="2" Sideboard="false" Name="Ilsa, Grove Queen" />
    <Cards Quantity="3" Sideboard="true" Name="Ebb // Flow" /></Deck>`,
  Cockatrice: `<cockatrice_deck version="1"><deckname>Mine</deckname>
    <zone name="main"><card number="4" name="Spark Jolt"/><card number="2" name="Ilsa, Grove Queen"/></zone>
    <zone name="side"><card number="3" name="Ebb // Flow"/></zone></cockatrice_deck>`,
};

for (const [form, text] of Object.entries(FORMS)) {
  test(`a list is read from ${form}`, () => {
    assert.equal(cardsIn(text).sort(), CARDS.toSorted());
    assert.equal(skippedIn(text), []);
  });
}

test('every way of marking a commander is read', () => {
  for (const marked of [
    'Commander\n1 Ilsa\n\nDeck',
    'Commander\n1 Ilsa',
    'COMMANDER:\nIlsa\n',
    '// Commander\n1 Ilsa\n// Lands (99)',
    '[Commander]\n1 Ilsa|ABC\n[Main]',
    '1x Ilsa *CMDR*',
    '1 Ilsa # !Commander',
    '1x Ilsa (abc) 1 [Commander{top}]',
  ]) {
    assert.equal(cardsIn(`${marked}\n99 Forest`), ['1 Ilsa commander', '99 Forest main'], marked);
  }
});

test('the printing and the name of the deck are kept', () => {
  assert.equal(parseDecklist('About\nName Elves 2\n\nDeck\n4 Spark Jolt (ABC) 7p'), {
    entries: [{ name: 'Spark Jolt', quantity: 4, zone: 'main', set: 'abc', number: '7p' }],
    skipped: [],
    name: 'Elves 2',
  });
});

test('odd card names survive', () => {
  const names = [
    'Borrowing 100,000 Arrows',
    'Summon: G.F. Hound',
    '+2 Mace',
    '"Ach! Run!"',
    'Erase (Not That One)',
    "Commander's Sphere",
    'Land Tax',
    'X Marks the Spot',
    '_____ Goblin',
  ];
  assert.equal(
    cardsIn(names.map((name) => `1 ${name}`).join('\n')),
    names.map((name) => `1 ${name} main`),
  );
});

test('an empty line starts the sideboard only where the counts allow it', () => {
  const zonesIn = (text) =>
    parseDecklist(text)
      .entries.map(({ zone }) => zone[0])
      .join('');
  assert.is(zonesIn('60 A\n\n15 B'), 'ms');
  assert.is(zonesIn('40 A\n\n44 B'), 'ms', 'a sealed pool');
  assert.is(zonesIn('24 A\n\n12 B\n\n24 C'), 'mmm');
  assert.is(zonesIn('36 A\n\n24 B\n\n8 C\n\n7 D'), 'mmss');
  assert.is(zonesIn('36 A\n\n24 B'), 'mm');
  assert.is(zonesIn('1 A\n\n99 B'), 'mm');
  assert.is(zonesIn('\n\n60 A\n\n\n'), 'm');
});

test('no line is dropped in silence', () => {
  const lines = [
    'My best deck',
    '4 A',
    '4 B',
    '4 C',
    '4 D',
    '2024 Worlds',
    '4',
    '1.5 E',
    `1 ${'x'.repeat(600)}`,
    '-1 F',
    '0 G',
    'Maybeboard',
    '1 H',
  ];
  assert.equal(skippedIn(lines.join('\n')), [
    '1 no-quantity',
    '6 bad-quantity',
    '7 no-name',
    '8 bad-quantity',
    '9 too-long',
    '10 bad-quantity',
    '11 not-in-deck',
    '13 not-in-deck',
  ]);
  assert.equal(skippedIn('My cards\nName,Count\n"Two\nlines",1\nA,many\n,3\nB,'), [
    '1 not-in-deck',
    '5 bad-quantity',
    '6 no-name',
    '7 no-quantity',
  ]);
  assert.equal(skippedIn('\n<Deck>\n<Cards Name="A" Quantity="1"/>\n<Cards Name="B"/>\n</Deck>'), [
    '4 no-quantity',
  ]);
});

test("a spreadsheet's total and a chat's code fence are no cards", () => {
  for (const text of ['Name,Count\nForest,40\nTotal,40', '```\n40 Forest\nTotal cards: 40\n```']) {
    assert.equal(cardsIn(`${text}\n`), ['40 Forest main']);
  }
});

test('a list without counts has one of each', () => {
  assert.equal(cardsIn('Ilsa\nSpark Jolt\n30 Forest'), [
    '1 Ilsa main',
    '1 Spark Jolt main',
    '30 Forest main',
  ]);
});

test('a text that is no list is refused, with the cause', () => {
  refuses('1 A\n'.repeat(2_001), 'too-long');
  refuses('a'.repeat(500_001), 'too-long');
  refuses(`<Deck>${'<Cards Name="A" Quantity="1"/>'.repeat(2_001)}</Deck>`, 'too-long');
  refuses(Buffer.from('4 Forest', 'utf16le').toString(), 'not-text', 1);
  refuses(Buffer.from('4 Forest\n1 Dûl', 'latin1').toString(), 'not-text', 2);
  refuses('<Deck>\n<Cards Name="A" Quantity="1">\n</Deck>', 'broken-xml', 3);
  refuses('<html><body>4 Forest</body></html>', 'unknown-xml');
  refuses('<!DOCTYPE d [<!ENTITY a "b">]><Deck/>', 'unknown-xml');
  refuses(`<Deck>${'<a>'.repeat(5_000)}${'</a>'.repeat(5_000)}</Deck>`, 'unknown-xml');
  refuses('Name,Count\nA,1\n"B,1\nC,1', 'broken-csv', 3);
  refuses(undefined, 'not-text');
  assert.is(parseDecklist('1 A\n'.repeat(2_000)).entries.length, 2_000);
});

test('spellings of one name fold alike', () => {
  for (const [first, ...others] of [
    ["Æther Dûl's Vault", 'aether dul’s vault', 'AETHER DUL´S  VAULT', 'Aether Du\u0302ls Vault'],
    ['Ebb // Flow', 'Ebb/Flow', 'Ebb / Flow', 'ebb /// flow'],
  ]) {
    for (const other of others) assert.is(foldCardName(other), foldCardName(first));
  }
  assert.is.not(foldCardName('A-Spark Jolt'), foldCardName('Spark Jolt'));
  assert.is.not(foldCardName('バス'), foldCardName('パス'));
});

test('a diff counts copies by zone, and ignores order, printing and spelling', () => {
  const before = parseDecklist(
    '2 Quiet Monk // Loud Wolf\n4 Spark Jolt\n2 quiet monk (ABC) 3',
  ).entries;
  const after = parseDecklist('3 SPARK JOLT\n4 Quiet Monk\nSideboard\n1 Spark Jolt').entries;
  assert.equal(diffDecks(before, after), [
    { name: 'SPARK JOLT', zone: 'main', change: -1 },
    { name: 'Spark Jolt', zone: 'sideboard', change: 1 },
  ]);
});

const entry = (zones) =>
  fc.record({
    name: fc.constantFrom(
      'Spark Jolt',
      'Ilsa, Grove Queen',
      "Dûl's Vault",
      'Ebb // Flow',
      'Forest',
    ),
    quantity: between(1, 30),
    zone: fc.constantFrom(...zones),
  });

test('an export reads back as the same deck', () => {
  holds(
    200,
    fc.array(entry(ZONES.filter((zone) => zone !== 'companion' && zone !== 'extra'))),
    (some) => {
      const entries = [...some, { name: 'Forest', quantity: 1, zone: 'main' }];
      assert.equal(diffDecks(entries, parseDecklist(arenaText(entries)).entries), []);
    },
  );
  holds(200, fc.array(entry(['main', 'sideboard'])), (some) => {
    const entries = [...some, { name: 'Forest', quantity: 40, zone: 'main' }];
    assert.equal(diffDecks(entries, parseDecklist(mtgoText(entries)).entries), []);
  });
});

test('an Arena export keeps each printing', () => {
  const list = 'Deck\n2 Funkenstoß (ABC) 7\n2 Funkenstoß (XYZ) 1p\n4 Forest (DAR) 266\n1 Ebb\n';
  const { entries } = parseDecklist(list);
  assert.is(arenaText(entries), list);
  assert.is(mtgoText(entries), '4 Funkenstoß\n4 Forest\n1 Ebb\n');
  assert.is(
    arenaText(parseDecklist('1 Forest (dom) 266\n3 [DOM:266] Forest\n1 Ebb|ABC').entries),
    'Deck\n4 Forest (DAR) 266\n1 Ebb\n',
  );
});

test('any text gives sound entries or a DecklistError', () => {
  const pieces = Object.values(FORMS).flatMap((text) => text.split(/(?=[\s<>",;])/));
  holds(
    2_000,
    fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 1 })), {
      maxLength: 30,
    }),
    (parts) => {
      let list;
      try {
        list = parseDecklist(parts.join(''));
      } catch (error) {
        return assert.instance(error, DecklistError);
      }
      for (const { name, quantity, zone } of list.entries) {
        assert.ok(name && Number.isInteger(quantity) && quantity > 0 && ZONES.includes(zone));
      }
    },
  );
});

test.run();
