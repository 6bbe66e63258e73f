import * as assert from 'uvu/assert';
import { loadCards } from '../support/cards.ts';
import { stories } from '../support/stories.ts';

const test = stories('Deck warnings');
let check;

test.before(async ({ server, stranger }) => {
  await loadCards(server);
  check = (list, rules = {}) => stranger().post('/api/decks/check', { list, ...rules });
});

const brief = ({ rule, card, cards, count }) =>
  [rule, card ?? cards?.join(' + '), count].filter((part) => part !== undefined).join(': ');

/** A deck of that size under these commanders, filled up with Forests. */
function led(commanders, cards = [], size = 100) {
  const listed = cards.reduce((sum, line) => sum + parseInt(line), commanders.length);
  const lines = [...commanders.map((name) => `1 ${name}`), 'Deck', ...cards];
  return ['Commander', ...lines, `${size - listed} Forest`].join('\n');
}

const ILSA = ['Ilsa, Grove Queen'];
const CHANGERS = [...'ABCD'].map((letter) => `1 Changer ${letter}`);

// What it shows, the format and perhaps a bracket, the list, and its warnings.
const CASES = [
  ['a sound deck', 'modern', '4 Spark Jolt\n57 Mountain\n\n15 Forest'],
  ['too few cards', 'modern', '59 Forest', 'too-few-cards: 59'],
  ['a large sideboard', 'modern', '60 Forest\n\n16 Mountain', 'sideboard-size: 16'],
  [
    'copies across zones and names',
    'modern',
    '3 Moss Walker\n60 Forest\n\n2 Giant Lizard King',
    'copies: Moss Walker: 5',
  ],
  ['cards that allow more copies', 'modern', '30 Endless Mice\n7 Seven Geese\n30 Forest'],
  [
    'more copies than a card allows',
    'commander',
    led(ILSA, ['8 Seven Geese', '9 Endless Mice']),
    'copies: Seven Geese: 8',
  ],
  ['a ban', 'modern', '60 Forest\n\n1 Broken Ring', 'banned: Broken Ring'],
  ['a card of another format', 'modern', '1 Old Relic\n60 Forest', 'not-legal: Old Relic'],
  ['one restricted card', 'vintage', '1 Old Relic\n60 Forest'],
  [
    'two of a restricted card',
    'vintage',
    '1 Old Relic\n60 Forest\n\n1 Old Relic',
    'restricted: Old Relic: 2',
  ],
  ['Limited', 'limited', '9 Broken Ring\n31 Forest\n\n50 Spark Jolt'],
  ['an unknown card', 'modern', '1 Spork Jolt\n60 Forest', 'unknown-card: Spork Jolt'],
  [
    "a name typed over another card's line",
    'modern',
    '4 Old Relic (ABC) 7\n56 Forest',
    'wrong-printing: Old Relic',
    'not-legal: Old Relic',
  ],
  ...['Olld Rellic', 'Moss', 'Walker of Tomorrow'].map((name) => [
    `"${name}" typed over another card's line`,
    'modern',
    `4 ${name} (ABC) 7\n56 Forest`,
    `wrong-printing: ${name}`,
    `unknown-card: ${name}`,
  ]),
  ['a slip in the name of its own printing', 'modern', '4 Sprak Jolt (ABC) 7\n56 Forest'],
  ['a printing that the catalogue lacks', 'modern', '4 Spark Jolt (XYZ) 1\n56 Forest'],
  ["Arena's number for a rebalanced card", 'modern', '4 A-Moss Walker (DAR) 9\n56 Forest'],
  [
    'a list in another language that has English words',
    'modern',
    '4 Funkenschlag (ABC) 7\n4 Harter Ring (ABC) 8\n4 Moosläufer (DAR) 9\n48 Forest',
  ],
  ['an unread line', 'modern', 'Best deck\n30 Forest\n30 Mountain', 'unread-line'],
  [
    'a companion that the sideboard repeats',
    'modern',
    'Companion\n1 Tame Otter\nDeck\n3 Tame Otter\n57 Forest\nSideboard\n1 Tame Otter\n14 Forest',
  ],
  [
    'a companion beside a full sideboard',
    'modern',
    'Companion\n1 Tame Otter\nDeck\n60 Forest\nSideboard\n15 Forest',
    'sideboard-size: 16',
  ],
  [
    'a false companion',
    'modern',
    'Companion\n1 Moss Walker\nDeck\n60 Forest',
    'not-a-companion: Moss Walker',
  ],
  ['a companion in Commander', 'commander', `${led(ILSA)}\nCompanion\n1 Tame Otter`],
  [
    'Lutri as a companion',
    'commander',
    `${led(ILSA)}\nCompanion\n1 Lutri, the Spellchaser`,
    'banned-as-companion: Lutri, the Spellchaser',
  ],
  ['101 cards', 'commander', led(ILSA, [], 101), 'too-many-cards: 101'],
  [
    'a second copy of the commander',
    'commander',
    led(ILSA, ['1 ilsa grove queen']),
    'copies: Ilsa, Grove Queen: 2',
  ],
  ['no commander', 'commander', '100 Forest', 'no-commander'],
  [
    'a commander that is no legend',
    'commander',
    led(['Moss Walker']),
    'not-a-commander: Moss Walker',
  ],
  [
    'a planeswalker in Commander',
    'commander',
    led(['Wren, Wanderer']),
    'not-a-commander: Wren, Wanderer',
  ],
  ['a planeswalker in Brawl', 'standardbrawl', led(['Wren, Wanderer'], [], 60)],
  ['a card that says it may lead', 'commander', led(['Lord Fern'])],
  [
    'colour identity',
    'commander',
    led(ILSA, ['1 Spark Jolt', '2 Mountain']),
    'color-identity: Spark Jolt',
    'color-identity: Mountain',
  ],
  [
    'basics under a colourless commander',
    'commander',
    led(['Iron Cart']),
    'color-identity: Forest',
  ],
  [
    'one kind of basic in colourless Brawl',
    'brawl',
    led(['Iron Cart'], ['5 Mountain']),
    'color-identity: Forest',
  ],
  ['partners', 'commander', led(['Ash Twin', 'Elm Twin'], ['1 Spark Jolt'])],
  ['partners of one kind', 'commander', led(['Left Scout', 'Right Scout'])],
  ['named partners', 'commander', led(['Rider', 'Steed'])],
  ['a Background', 'commander', led(['Raised by Owls', 'Orphan Bard'])],
  ['a Doctor', 'commander', led(['Loyal Nurse', 'The Last Doctor'])],
  [
    'partners of two kinds',
    'commander',
    led(['Elm Twin', 'Left Scout']),
    'commander-pair: Elm Twin + Left Scout',
  ],
  [
    'a named partner with another',
    'commander',
    led(['Rider', 'Elm Twin']),
    'commander-pair: Rider + Elm Twin',
  ],
  ['a commander barred in Duel', 'duel', led(['Tyrant Oak']), 'banned-as-commander: Tyrant Oak'],
  ['the same card in a Duel deck', 'duel', led(ILSA, ['1 Tyrant Oak'])],
  ['an Oathbreaker', 'oathbreaker', led(['Wren, Wanderer', 'Ebb'], [], 60)],
  ['no signature spell', 'oathbreaker', led(['Wren, Wanderer'], [], 60), 'no-signature-spell'],
  ["Moxfield's unmarked partners", 'commander', '1 Ash Twin\n1 Elm Twin\n1 Spark Jolt\n97 Forest'],
  [
    "MTGO's commander in the sideboard",
    'commander',
    '1 Ash Twin\n98 Forest\n\n1 Ilsa, Grove Queen',
    'color-identity: Ash Twin',
  ],
  [
    'a Game Changer in bracket 2',
    'commander 2',
    led(ILSA, ['1 Changer A', '1 Stolen Hour']),
    'game-changers: Changer A',
  ],
  ['three Game Changers in bracket 3', 'commander 3', led(ILSA, CHANGERS.slice(1))],
  [
    'four Game Changers in bracket 3',
    'commander 3',
    led(ILSA, CHANGERS),
    'game-changers: Changer A + Changer B + Changer C + Changer D',
  ],
  [
    'land denial in bracket 3',
    'commander 3',
    led(ILSA, ['1 Scorched World']),
    'land-denial: Scorched World',
  ],
  [
    'an extra turn in bracket 1',
    'commander 1',
    led(ILSA, ['1 Stolen Hour']),
    'extra-turns: Stolen Hour',
  ],
  ['anything in bracket 4', 'commander 4', led(ILSA, [...CHANGERS, '1 Scorched World'])],
];

for (const [what, rules, list, ...expected] of CASES) {
  test(`${what}: ${expected.length > 0 ? 'warned' : 'legal'}`, async () => {
    const [format, bracket] = rules.split(' ');
    const { warnings, verdict } = await check(list, { format, bracket: Number(bracket) || null });
    assert.equal(warnings.map(brief), expected);
    assert.is(verdict, expected.length > 0 ? 'warnings' : 'legal');
  });
}

test("a Tournament's format and bracket come before the deck's", async () => {
  const modern = await check('1 Old Relic\n60 Forest', { format: 'legacy', against: ' MODERN ' });
  assert.equal(modern.warnings.map(brief), ['wrong-format', 'not-legal: Old Relic']);
  const rules = { format: 'commander', bracket: 4, against: 'EDH, bracket 2' };
  const commander = await check(led(ILSA, ['1 Changer A']), rules);
  assert.equal(commander.warnings.map(brief), ['wrong-bracket', 'game-changers: Changer A']);
});

test('what cannot be checked is never called legal', async () => {
  for (const [rules, unchecked] of [
    [{}, 'no-format'],
    [{ format: 'modern', against: 'Cube' }, 'no-format'],
    [{ format: 'pauper' }, 'format-not-in-catalogue'],
  ]) {
    const sheet = await check('1 Fresh Spoiler\n60 Forest', rules);
    assert.equal([sheet.verdict, sheet.unchecked], ['not-checked', unchecked]);
  }
});

test('a card is found by any spelling, face, language or printing', async () => {
  for (const [typed, name] of Object.entries({
    'aether dul’s vault': "Æther Dûl's Vault",
    'EBB/FLOW': 'Ebb // Flow',
    'Dusk Bell /// Dawn Bell': 'Dusk Bell // Dawn Bell',
    'Quiet Monk': 'Quiet Monk // Loud Wolf',
    'Loud Wolf': 'Quiet Monk // Loud Wolf',
    'Spark Jolt': 'Spark Jolt',
    'Spark Jolt // Spark Jolt': 'Spark Jolt',
    'Stoss (ABC) 8': 'Hard Shove',
    '火花 (ABC) 7': 'Spark Jolt',
    'Funkenschlag (ABC) 7': 'Spark Jolt',
    'Moosläufer (DAR) 9': 'Moss Walker',
  })) {
    const { cards, warnings } = await check(`1 ${typed}\n60 Forest`, { format: 'modern' });
    assert.equal([cards[0].name, warnings], [name, []], typed);
  }
});

test('an unknown card is kept as typed, and the nearest names are offered', async () => {
  const { cards, unknown } = await check('1 Sprak Jolt\n1 Ilsa\n1 Stoß\n1 Qqqq', {
    format: 'modern',
  });
  assert.equal(cards[0], { name: 'Sprak Jolt', quantity: 1, zone: 'main', facts: null });
  assert.equal(
    unknown.map(({ suggestions }) => suggestions.sort()),
    [['Spark Jolt'], ['Ilsa, Grove Queen'], ['Hard Shove', 'Spark Jolt'], []],
  );
});

test('exports spell names as Arena and MTGO do', async () => {
  const list =
    'Commander\n1 ilsa grove queen\nDeck\n1 ebb\n1 dusk bell\n1 loud wolf\n1 quiet monk\n1 Typo';
  assert.equal((await check(list)).exports, {
    arena:
      'Commander\n1 Ilsa, Grove Queen\n\nDeck\n1 Ebb // Flow\n1 Dusk Bell /// Dawn Bell\n2 Quiet Monk\n1 Typo\n',
    mtgo: '1 Ebb/Flow\n1 Dusk Bell/Dawn Bell\n2 Quiet Monk\n1 Typo\n\n1 Ilsa, Grove Queen\n',
  });
});

test('a contradicted printing is named, and never exported as its card', async () => {
  const sheet = await check('4 Olld Rellic (ABC) 7\n1 Forest (ABC) 8\n1 Moosläufer (DAR) 9', {
    format: 'limited',
  });
  assert.equal(sheet.warnings.slice(0, 2), [
    { rule: 'wrong-printing', card: 'Olld Rellic', printing: '(ABC) 7', other: 'Spark Jolt' },
    { rule: 'wrong-printing', card: 'Forest', printing: '(ABC) 8', other: 'Hard Shove' },
  ]);
  assert.equal(sheet.unknown[0].suggestions, ['Old Relic', 'Spark Jolt']);
  assert.equal(sheet.foundByPrinting, ['Moosläufer']);
  assert.is(sheet.exports.arena, 'Deck\n4 Olld Rellic (ABC) 7\n1 Forest\n1 Moss Walker (DAR) 9\n');
});

test('a sheet tells its guesses, but no sideboard that turned out to be the commander', async () => {
  const list = '99 Forest\n\n1 Ilsa, Grove Queen';
  assert.equal((await check(list, { format: 'modern' })).guesses, [
    { kind: 'sideboard', line: 3, card: 'Ilsa, Grove Queen' },
  ]);
  assert.equal((await check(list, { format: 'commander' })).guesses, []);
});

test.run();
