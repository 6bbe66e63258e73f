import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { launchChromium } from '../support/browser.ts';
import { attempt, folder, install, run, write } from './installed.ts';

const test = suite('The installed engine');
test.before(install);

const TSC = resolve('node_modules/typescript/bin/tsc');
const VITE = resolve('node_modules/vite/bin/vite.js');

// The lists are in CSV and XML, and the last Round needs the matching: all three are libraries'.
const PROGRAM = `
  import { addRound, createRecord, pairNextRound, parseDecklist, setResult, standings } from 'tablecall/engine';
  import type { TournamentRecord } from 'tablecall/engine';

  let record: TournamentRecord = createRecord({ ruleset: 'mtr', seed: 's', participants: [...'ABCD'] });
  for (let round = 1; round <= 3; round++) {
    const pairing = pairNextRound(record);
    record = addRound(record, pairing);
    for (const [i, { seats }] of pairing.matches.entries())
      record = setResult(record, { table: i + 1, wins: seats[0] < seats[1] ? [2, 0] : [0, 2] });
  }
  const lists = ['Count,Name\\n4,Forest', '<Deck><Cards Quantity="3" Sideboard="false" Name="Elf" /></Deck>'];
  console.log([
    ...standings(record).map(({ id, points }) => id + points),
    ...lists.flatMap((list) => parseDecklist(list).entries.map(({ name, quantity }) => name + quantity)),
  ].join());`;
const PRINTED = 'A9,B6,C3,D0,Forest4,Elf3';

const compile = (file, module, moduleResolution) =>
  attempt(
    process.execPath,
    TSC,
    file,
    '--strict',
    '--target',
    'es2023',
    '--outDir',
    'compiled',
    '--module',
    module,
    '--moduleResolution',
    moduleResolution,
  );

for (const resolution of [
  ['nodenext', 'nodenext'],
  ['esnext', 'bundler'],
]) {
  test(`it runs in Node, and its types hold under ${resolution[1]} resolution`, () => {
    write('right.ts', PROGRAM);
    assert.equal(compile('right.ts', ...resolution), { status: 0, output: '' });
    assert.is(run(process.execPath, 'compiled/right.js').trim(), PRINTED);

    write(
      'wrong.ts',
      PROGRAM.replace("'mtr'", "'chess'").replace('id, points }', 'id, score: points }'),
    );
    const { output } = compile('wrong.ts', ...resolution);
    assert.match(output, /'"chess"' is not assignable[^]*'score' does not exist/);
  });
}

test('it runs in a page that Vite builds, with nothing of the server', async () => {
  write('page.ts', PROGRAM);
  write('index.html', '<script type="module" src="/page.ts"></script>');
  assert.not.match(run(process.execPath, VITE, 'build', '--sourcemap'), 'externalized');
  const assets = join(folder, 'dist/assets');
  const ours = readdirSync(assets)
    .filter((name) => name.endsWith('.map'))
    .flatMap((name) => JSON.parse(readFileSync(join(assets, name), 'utf8')).sources)
    .flatMap((source) => source.match(/(?<=node_modules\/tablecall\/)\w+\/\w+/) ?? []);
  assert.equal([...new Set(ours)], ['dist/engine']);

  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      return route.fulfill({ path: join(folder, 'dist', pathname) });
    });
    const printing = page.waitForEvent('console');
    await page.goto('http://localhost/index.html');
    assert.is((await printing).text(), PRINTED);
  } finally {
    await browser.close();
  }
});

test.run();
