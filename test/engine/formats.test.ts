import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { formatIds, formats, rulesNamed } from '../../engine/index.ts';

const test = suite("A Tournament's format");

function names(title, cases) {
  test(title, () => {
    const read = (text) => Object.values(rulesNamed(text)).filter(Boolean).join(' ');
    assert.equal(Object.fromEntries(Object.keys(cases).map((text) => [text, read(text)])), cases);
  });
}

test('every format is found among other words', () => {
  for (const id of formatIds) {
    const { name } = formats[id];
    for (const text of [id, name, `${name} RCQ`, `FNM ${name}`, `2nd ${name}-Cup (€5)`]) {
      assert.is(rulesNamed(text).format, id, text);
    }
  }
});

names('other names and spellings count', {
  'Casual EDH night': 'commander',
  'E.D.H.': 'commander',
  'Commander (cEDH)': 'commander',
  Commanderabend: 'commander',
  Modernturnier: 'modern',
  'Pre-Modern League': 'premodern',
  'French EDH': 'duel',
  'Historic Brawl': 'brawl',
  'Prerelease Sealed': 'limited',
  'Modern Duel': 'modern',
});

names('a bracket is read wherever it stands, and of a range the highest', {
  'Commander, bracket 3': 'commander 3',
  CommanderBracket3: 'commander 3',
  'Bracket 2 EDH night': 'commander 2',
  'EDH (B3)': 'commander 3',
  'Commander, brackets 2–3': 'commander 3',
  'Commander, bracket 2, 5 € entry': 'commander 2',
  'Commander, bracket 3+': 'commander',
  'Modern, bracket 3': 'modern',
});

names("a set's name is no format", {
  'Modern Horizons 3 Draft': 'limited',
  'Commander Masters Sealed': 'limited',
  'Vintage Cube Draft': 'limited',
  'Vintage Cube': '',
});

names('two formats, a variant and another game are not checked', {
  'Pauper Commander': '',
  'Modern / Legacy': '',
  'No Ban List Modern': '',
  'Pokémon Standard': '',
  'Lorcana Draft': '',
  'Speed Duel': '',
  Unlimited: '',
  '': '',
});

test.run();
