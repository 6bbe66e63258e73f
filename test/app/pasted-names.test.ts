import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { readNames } from '../../app/lib/screens/desk/players/pasted-names.ts';
import { name } from '../../server/protocol/fields.ts';

const test = suite('pasted names');

const namesIn = (text) => readNames(text).readings[0]?.names ?? [];

const SAME_THREE = {
  'one to a line': 'Ada Novak\nBen Okafor\nZoë Weiß',
  'blank lines, stray spaces and Windows line ends':
    '\ufeff\r\n Ada  Novak \r\n\r\nBen\u00a0Okafor\r\nZoë Weiß\r\n',
  "Melee's standings": [
    '\ufeffTeamPlayers1ID,TeamPlayers1DisplayName,TeamPlayers1FirstName,TeamPlayers1LastName,TeamPlayers1NameLastFirst,TeamName,Rank',
    '81,ada99,Ada,Novak,"Novak, Ada",,1',
    '82,Ben Okafor,Ben,Okafor,"Okafor, Ben",,2',
    '83,zw,Zoë,Weiß,"Weiß, Zoë",,3',
  ].join('\r\n'),
  "Melee's headings with spaces":
    'Team Players 1 First Name,Team Players 1 Last Name\nAda,Novak\nBen,Okafor\nZoë,Weiß',
  'a numbered list': '1. Ada Novak\n2) Ben Okafor\n10 - Zoë Weiß',
  'bare numbers': '1 Ada Novak\n2 Ben Okafor\n3 Zoë Weiß',
  'bare numbers with a gap, under a question': 'Who is in?\n1 Ada Novak\n2 Ben Okafor\n5 Zoë Weiß',
  'bare numbers from the middle of a list': '08 Ada Novak\n09 Ben Okafor\n#10 Zoë Weiß',
  'shared ranks and last names first': '1 Novak, Ada\n1 Okafor, Ben\n3 Weiß, Zoë',
  'bare numbers on one line': '1 Ada Novak, 2 Ben Okafor and 3 Zoë Weiß',
  'a sentence': 'Ada Novak, Ben Okafor and Zoë Weiß.',
  'a sentence with a last comma': 'Ada Novak, Ben Okafor, and Zoë Weiß',
  'a German sentence': 'Ada Novak, Ben Okafor und Zoë Weiß',
  'an ampersand': 'Ada Novak; Ben Okafor; & Zoë Weiß',
  'a last line that begins with "and"': 'Ada Novak,\nBen Okafor,\nAnd Zoë Weiß',
  'a bulleted list': '- Ada Novak\n•\tBen Okafor\n* [x] Zoë Weiß',
  'a title and a heading': 'Friday, 8 January\n\nPlayer name\nAda Novak\nBen Okafor\nZoë Weiß',
  'a title with a colon': 'Coming tonight:\nAda Novak\nBen Okafor\nZoë Weiß',
  'a question above a numbered list':
    "Commander tonight, who's in?\n\n1. Ada Novak\n2. Ben Okafor\nZoë Weiß\n4.",
  'a numbered list, copied without its first number': 'Ada Novak\n2. Ben Okafor\n3. Zoë Weiß',
  'commas on one line': 'Ada Novak, Ben Okafor,Zoë Weiß,',
  'semicolons on one line': 'Novak, Ada; Okafor, Ben; Weiß, Zoë',
  'a spreadsheet row': 'Ada Novak\tBen Okafor\tZoë Weiß',
  'last names first': 'Novak, Ada\nOkafor, Ben\nWeiß, Zoë',
  'last names first, in quotes': 'Name\n"Novak, Ada"\n"Okafor, Ben"\n"Weiß, Zoë"',
  'two columns for a name': 'Ada\tNovak\nBen\tOkafor\nZoë\tWeiß',
  'numbers and mail addresses beside them':
    '1\tAda Novak\ta@b.example\n2\tBen Okafor\tb@b.example\n3\tZoë Weiß\t',
  'a German sheet': 'sep=;\nNr.;Name;Vorname\n1;Novak;Ada\n2;Okafor;Ben\n3;Weiß;Zoë\n;;',
  'a sheet with a total': 'Club,Name,Fee\nA,Ada Novak,5\nB,Ben Okafor,5\nA,Zoë Weiß,5\n,Total,15',
  'a table from a chat':
    '```\n| Player | Deck |\n|---|---|\n| Ada Novak | Burn |\n| Ben Okafor | Elves |\n| Zoë Weiß | Tron |\n```',
};

for (const [shape, text] of Object.entries(SAME_THREE)) {
  test(`${shape} gives the plain list`, () => {
    assert.equal(namesIn(text), ['Ada Novak', 'Ben Okafor', 'Zoë Weiß']);
  });
}

test('names that look like something else stay as they are', () => {
  for (const names of [
    ['Player 1', 'Player 2', 'Player 3'],
    ['Team (Red)', 'Team (Blue)'],
    ['Ada', 'Ben', 'Cleo', 'Player', 'Dan'],
    ['"Ace" Jones', 'Bob "the Rock", Jr.', '🦊 Fox', '50 Cent', '-dash-', '3.14'],
    ['Team'],
    ['50 Cent', '21 Savage', '2 Chainz'],
    ['Ada', '2 Fast', '3 Musketeers', 'Ben', 'Cleo'],
    ['Andy', 'Undine', 'Salt and Pepper'],
    ['Ada and Ben'],
  ]) {
    assert.equal(namesIn(names.join('\n')), names);
  }
});

test('whole names with commas between them are all kept', () => {
  assert.is(namesIn('Ada Novak, Ben Okafor\nZoë Weiß, Kai Lee').length, 4);
});

test('an ambiguous line offers its other readings', () => {
  const offered = readNames('Novak, Ada').readings.map(({ names }) => names);
  assert.equal(offered, [['Novak', 'Ada'], ['Ada Novak'], ['Novak, Ada']]);
});

test('a number or an "and" that may belong to a name can be kept', () => {
  assert.equal(namesIn('1 Ada\n2 Ben\n50 Cent'), ['Ada', 'Ben', '50 Cent']);
  assert.equal(namesIn('Ada and Ben, Cy and Dee'), ['Ada and Ben', 'Cy and Dee']);
  assert.equal(namesIn('No.,Team\n1,Owls\n2,Salt and Pepper'), ['Owls', 'Salt and Pepper']);
  assert.equal(namesIn('Ada, Ben and Cy Jr.'), ['Ada', 'Ben', 'Cy Jr.']);
  const kept = (text) => readNames(text).readings.find(({ kind }) => kind === 'as-typed').names;
  assert.equal(kept('2 Fast\n3 Musketeers'), ['2 Fast', '3 Musketeers']);
  assert.equal(kept('Owls, Salt and Pepper'), ['Owls', 'Salt and Pepper']);
});

test('what was skipped is told', () => {
  assert.equal(readNames('League\nName\tClub\nAda\tRooks').skipped, ['League', 'Name, Club']);
});

test('a sheet without names gives none', () => {
  assert.equal(namesIn('Name,Club\n,Rooks\n,Knights'), []);
  assert.equal(namesIn('Name,Club'), []);
});

test('whatever is pasted, every reading holds names that the server takes', () => {
  const piece = fc.constantFrom(
    ...'aZ1.,;|"-: \t\n\r\u0007\u202e\u200b\u00ad',
    'Name',
    'Vorname',
    ' and ',
    '1 ',
  );
  const texts = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(texts, (text) =>
      readNames(text).readings.every(({ names }) =>
        names.every((one) => name.safeParse(one).success),
      ),
    ),
    { seed: 1, numRuns: 3000 },
  );
});

test.run();
