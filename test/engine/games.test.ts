import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import {
  countOf,
  diffDecks,
  gameIds,
  gameOfList,
  games,
  inZones,
  mergedEntries,
  parseDecklist,
  standings,
} from '../../engine/index.ts';
import { ARMY, LORCANA, POKEMON, YDK, YUGIOH } from '../support/lists.ts';
import { between, habits, holds, seeds } from '../support/property.ts';
import { event, play } from './support/events.ts';

const test = suite('Other Games');

const LISTS = {
  magic: '4 Spark Jolt\n56 Mountain',
  pokemon: POKEMON,
  yugioh: YUGIOH,
  lorcana: LORCANA,
};

const cards = (game, text) =>
  parseDecklist(text, { game }).entries.map(({ quantity, name, zone, set, number }) =>
    [quantity, name, set, number, zone !== 'main' && zone].filter(Boolean).join('|'),
  );

const sizes = ({ entries }) =>
  ['main', 'extra', 'sideboard'].map((zone) => countOf(inZones(entries, zone)));

const warnings = (game, text) =>
  games[game]
    .check(
      { ...parseDecklist(text, { game }), format: null, bracket: null },
      { hasCatalogue: false },
    )
    .warnings.map(({ rule, card, count }) => [rule, card, count].filter(Boolean).join(' '));

const LINES = [
  ['pokemon', '4 Pokégear 3.0 SVI 186', '4|Pokégear 3.0|svi|186'],
  ['pokemon', '2 Pokégear 3.0', '2|Pokégear 3.0'],
  ['pokemon', '* 1 Machine: Turn PAR 177 PH', '1|Machine: Turn|par|177'],
  ['pokemon', '2 Tidalfin CRZ-GG 25', '2|Tidalfin|crz-gg|25'],
  ['pokemon', '2x tidalfin pal 25', '2|tidalfin|pal|25'],
  ['pokemon', 'Tidalfin (PAL 25) x2', '2|Tidalfin|pal|25'],
  ['pokemon', '1 Emberpup EX 54', '1|Emberpup EX 54'],
  ['pokemon', '3 Basic {P} Energy Energy 13', '3|Basic {P} Energy|energy|13'],
  ['pokemon', '9 Fire Energy 2', '9|Fire Energy'],
  ['pokemon', 'Count,Name,Set,Card Number\n4,Iono,PAL,185', '4|Iono|pal|185'],
  ['yugioh', '7 Colored Eel x3', '3|7 Colored Eel'],
  ['yugioh', '2 Guard of the Keep #1', '2|Guard of the Keep #1'],
  ['yugioh', 'Maxx "Z" (3)', '3|Maxx "Z"'],
  ['yugioh', '!side\n00000483 --Some Card\n483\n483', '3|483|sideboard'],
  ['yugioh', 'Name;Count;Zone\nVault;2;Extra', '2|Vault|extra'],
  ['lorcana', '4 Bola - Brave Sailor (1-42)', '4|Bola - Brave Sailor'],
  ['lorcana', 'Songs (4)\n4 Sea, Sky', '4|Sea, Sky'],
];

for (const [game, text, read] of LINES)
  test(`${game} reads ${JSON.stringify(text)}`, () => assert.equal(cards(game, text), [read]));

test('each whole deck has its sizes and no warning, also below a title', () => {
  const whole = [
    ['pokemon', POKEMON, [60, 0, 0]],
    [
      'pokemon',
      POKEMON.replace('Trainer: 10', 'Tränare: 10').replace('Energy: 1', '##Énergie - 12'),
      [60, 0, 0],
    ],
    ['yugioh', YUGIOH, [42, 2, 1]],
    ['yugioh', YDK, [42, 2, 1]],
    ['lorcana', LORCANA, [60, 0, 0]],
  ];
  for (const [game, text, expected] of whole) {
    assert.equal(sizes(parseDecklist(text, { game })), expected);
    assert.equal(warnings(game, text), []);
    assert.equal(sizes(parseDecklist(`Ruby Storm\n\n${text}`, { game })), expected);
  }
});

test('Yu-Gi-Oh! zones are found without headings, and spells end the Extra Deck', () => {
  const bare = parseDecklist(YUGIOH.replace(/^\w+ Deck:/gm, ''), { game: 'yugioh' });
  assert.equal(sizes(bare), [42, 2, 1]);
  assert.equal(
    bare.guesses.map(({ kind }) => kind),
    ['extra', 'sideboard'],
  );
  assert.equal(cards('yugioh', 'Extra\nMonsters\n1 Vault\nSpells\n2 Gust\nSide\nTraps\n3 Pit'), [
    '1|Vault|extra',
    '2|Gust',
    '3|Pit|sideboard',
  ]);
});

test('a link is read when wrapped or among prose, and refused when damaged', () => {
  const link = 'ydke://AQAAAAEAAAA=!AAEAAA==!!';
  for (const text of [
    link,
    `My deck:\nsee ${link.replace('AAAAE', 'AAA\nAE')} thanks`,
    link.replaceAll('=', '%3D'),
  ])
    assert.equal(cards('yugioh', text), ['2|1', '1|256|extra']);
  for (const text of [link.slice(0, -1), 'ydke://AQAA!!!', 'ydke://*!!!', `${link}\n${link}`])
    assert.throws(
      () => cards('yugioh', text),
      ({ code }) => code === 'broken-link',
    );
});

test('sizes and copies are checked across printings and zones', () => {
  assert.equal(
    warnings(
      'pokemon',
      `${POKEMON}\n1 Tidalfin PAL 3\n5 Speed {L} Energy RCL 173\n2 Radiant Pup ASR 4`,
    ),
    ['too-many-cards 68', 'copies Tidalfin 5', 'copies Speed {L} Energy 5', 'radiant'],
  );
  assert.equal(warnings('pokemon', '30 Basis-Feuer-Energie\n28 Water Energy\n2 Pup ◇ TEU 1'), [
    'copies Pup ◇ 2',
  ]);
  assert.equal(warnings('yugioh', `${YUGIOH}\n1 d/d bola\nExtra\n14 Wall`), [
    'extra-size 16',
    'copies D/D Bola 4',
    'copies Wall 14',
  ]);
  assert.equal(
    warnings('lorcana', '4 Bola - Sailor\n1 Bola, Sailor\n4 Bola - Cook\n50 Microbots'),
    ['too-few-cards 59', 'copies Bola - Sailor 5'],
  );
});

test('a list of another Game says so, unless no Game is asked for', () => {
  for (const [own, text] of [...Object.entries(LISTS), ['yugioh', YDK]]) {
    assert.is(gameOfList(text), own);
    assert.is(parseDecklist(text).looksLike, undefined);
    for (const game of Object.keys(LISTS)) {
      const { looksLike } = parseDecklist(text, { game, anyway: true });
      assert.is(looksLike, game === own ? undefined : own);
      if (game !== own && own !== 'lorcana')
        assert.throws(
          () => parseDecklist(text, { game }),
          ({ games }) => games.game === own && games.expected === game,
        );
    }
  }
  assert.is(
    parseDecklist('3 Mountain\nSideboard\n1 Forest', { game: 'yugioh' }).looksLike,
    undefined,
  );
  assert.throws(() => parseDecklist('1 Pawn', { game: 'chess' }), /game must be one of/);
});

test('under `other` the text is kept to the letter', () => {
  for (const text of [ARMY, POKEMON, '<broken'])
    assert.equal(parseDecklist(text, { game: 'other' }), {
      entries: [],
      skipped: [],
      text,
      game: 'other',
    });
});

test('every export reads back as the same cards', () => {
  for (const [game, text] of [...Object.entries(LISTS), ['yugioh', YDK]]) {
    const { entries } = parseDecklist(text, { game });
    for (const written of [
      games[game].asText(entries),
      ...Object.values(games[game].exports(entries)),
    ])
      assert.equal(parseDecklist(written, { game }).entries, mergedEntries(entries, game));
  }
  const { entries } = parseDecklist(YUGIOH, { game: 'yugioh' });
  assert.equal(diffDecks(entries, entries.slice(1), 'yugioh'), [
    { name: 'D/D Bola', zone: 'main', change: -3 },
  ]);
});

test('any text gives a list or a DecklistError', () => {
  const pieces = fc.constantFrom(
    ...'ydke://|!|AQAAAA==|#main|Extra|Energy|4 |x3|PAL 1|,|"|\n|\n\n|\t|0|Pup|%3D|: 2'.split('|'),
  );
  holds(
    400,
    fc.tuple(fc.constantFrom(...gameIds), fc.array(pieces, { maxLength: 30 })),
    ([game, parts]) => {
      let list;
      try {
        list = parseDecklist(parts.join(''), { game });
      } catch (error) {
        return assert.is(error.name, 'DecklistError');
      }
      for (const { name, quantity } of list.entries)
        assert.ok(name && quantity >= 1 && quantity <= 999);
    },
  );
});

test('Flesh and Blood ranks by running totals, compared from the latest Round backwards', () => {
  holds(
    40,
    fc.tuple(seeds, between(5, 24), between(1, 6), habits),
    ([seed, players, rounds, usual]) => {
      const record = play(event(players, { ruleset: 'flesh-and-blood', seed }), rounds, usual);
      const latestFirst = record.rounds.map((_, back) => {
        const rows = standings({
          ...record,
          rounds: record.rounds.slice(0, record.rounds.length - back),
        });
        return new Map(rows.map(({ id, points }) => [id, points]));
      });
      const totals = standings(record).map(({ id }) =>
        latestFirst.map((points) => points.get(id)).join(''),
      );
      assert.equal(totals, totals.toSorted().reverse());
    },
  );
});

test('in Flesh and Blood a draw scores nothing but is no loss, and a Bye is no Match', () => {
  const rows = standings({
    ...{ ruleset: 'flesh-and-blood', tableSize: 2, seed: '' },
    participants: [...'abcde'].map((id) => ({ id })),
    rounds: [
      {
        matches: [
          { seats: ['a', 'b'], wins: [1, 0] },
          { seats: ['c', 'd'], wins: [0, 0], draws: 1 },
        ],
        byes: ['e'],
      },
    ],
  });
  const row = (id) => rows.find((one) => one.id === id);
  assert.equal(
    [...'abce'].map((id) => [row(id).points, row(id).tiebreakers.nl]),
    [
      [1, 1],
      [0, 0],
      [0, 1],
      [1, 1],
    ],
  );
  assert.is(row('b').rank, 5);
});

test.run();
