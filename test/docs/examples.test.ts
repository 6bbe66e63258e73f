// An example is a `js` or `sh` block with a `text` block after it, which shows what it prints. "…"
// there stands for what differs with every run. A block with a title is a file that they read.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import * as assert from 'uvu/assert';
import { rulesetIds, rulesets, suggestStructure } from '../../engine/index.ts';
import { imported } from '../support/importing.ts';
import { scratchFolder } from '../support/scratch.ts';
import { CLI } from '../support/server.ts';
import { stories } from '../support/stories.ts';
import { PAGES, tokensOf } from './manual.ts';

const test = stories("The manual's examples");

const RUNNERS = {
  js: [process.execPath, '--input-type=module', '--eval'],
  sh: ['sh', '-e', '-c'],
};

function examplesOf(page, language) {
  const blocks = tokensOf(page, 'code');
  return blocks
    .map(({ lang, text }, i) => ({ lang, code: text, next: blocks[i + 1] }))
    .filter(({ lang, next }) => lang === language && (lang === 'js' || next?.lang === 'text'))
    .map(({ code, next }) => ({ code, shown: next?.lang === 'text' ? next.text : undefined }));
}

/** Where the built package is installed, beside the page's files. */
function readersFolder(page) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve(), join(folder, 'node_modules/tablecall'));
  const command = `#!/bin/sh\nexec '${process.execPath}' '${resolve(CLI)}' "$@"`;
  writeFileSync(join(folder, 'tablecall'), command, { mode: 0o755 });
  for (const { lang, text } of tokensOf(page, 'code')) {
    const name = /title="(.+)"/.exec(lang)?.[1];
    if (name) writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** A page's examples in one language build on each other, so they run as one program. */
function outputOf(page, language, code) {
  const cwd = readersFolder(page);
  const env = { PATH: cwd + delimiter + process.env.PATH };
  const [program, ...args] = RUNNERS[language];
  return execFileSync(program, [...args, code], { cwd, env, encoding: 'utf8' });
}

const linesOf = (text) => text.replace('\ufeff', '').split(/\r?\n/).filter(Boolean);

function fits(line, shown = '') {
  const [before, after] = shown.split('…');
  return after !== undefined && line.startsWith(before) && line.endsWith(after);
}

for (const page of PAGES) {
  for (const language of Object.keys(RUNNERS)) {
    const examples = examplesOf(page, language);
    if (examples.length === 0) continue;

    test(`those in ${language} of ${page} print what it shows`, ({ server }) => {
      for (const { code, shown } of examples) assert.ok(shown, `No output is shown for:\n${code}`);
      const program = examples.map(({ code }) => code).join('\n');
      const shown = examples.flatMap((example) => linesOf(example.shown));
      const output = outputOf(page, language, program.replace('http://localhost:3000', server.url));
      const printed = linesOf(output).map((line, i) => (fits(line, shown[i]) ? shown[i] : line));
      assert.equal(printed, shown);
    });
  }
}

test("no example of the engine's or the API's page goes without its output", () => {
  for (const page of ['docs/engine.md', 'docs/api.md']) {
    const commands = tokensOf(page, 'code').filter(
      ({ lang, text }) => lang === 'sh' && !text.startsWith('npm '),
    );
    assert.ok(commands.length > 0, page);
    assert.is(examplesOf(page, 'sh').length, commands.length, page);
  }
});

test('the export that it shows can be imported', async ({ account }) => {
  const [{ text }] = tokensOf('docs/import-export.md', 'code').filter(
    ({ lang }) => lang === 'json',
  );
  const event = await imported(await account(), text);
  assert.equal(
    (await event.round()).matches[0].wins,
    JSON.parse(text).rounds[0].matches[0].result.wins,
  );
});

test('the page on hosting names the settings that the server has, and no others', () => {
  const help = execFileSync(process.execPath, [CLI, 'serve', '--help'], { encoding: 'utf8' });
  const { rows } = tokensOf('docs/hosting.md', 'table').find(
    ({ header }) => header[0].text === 'Setting',
  );
  assert.equal(
    rows.flatMap(([{ text }]) => text.match(/\w+/g)).sort(),
    help.match(/(?<=env:\s+)\w+/g).sort(),
  );
});

test('the page on Rulesets has a row for each', () => {
  const [{ rows }] = tokensOf('docs/rulesets.md', 'table');
  assert.equal(rows.map(([{ text }]) => text.replaceAll('`', '')).sort(), rulesetIds.toSorted());
});

test('its table of suggested Rounds and cuts is what the engine suggests', () => {
  const { header, rows } = tokensOf('docs/rulesets.md', 'table').at(-1);
  for (const [players, ...cells] of rows) {
    const participants = Number(players.text.replace(',', ''));
    cells.forEach(({ text }, column) => {
      for (const ruleset of header[column + 1].text.match(/[\w-]+/g)) {
        const tableSize = rulesets[ruleset].tableSizes.includes(2) ? 2 : 4;
        const { rounds, cut } = suggestStructure({ ruleset, tableSize, participants });
        assert.is(text, cut ? `${rounds}, Top ${cut}` : `${rounds}`, `${participants} ${ruleset}`);
      }
    });
  }
});

test("the API's pages name only commands, settings and fields that it has", async ({
  stranger,
}) => {
  const sources = ['server/protocol', 'server/tournament', 'server/transfer', 'server/http/routes']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(file, 'utf8'));
  const openApi = JSON.stringify(await stranger().get('/api/openapi.json'));
  const words = new Set([openApi, ...sources].join().match(/\w+/g));
  const named = ['docs/api.md', 'docs/api-features.md', 'docs/import-export.md']
    .flatMap((page) => tokensOf(page, 'codespan'))
    .flatMap(({ text }) => text.match(/\b[a-z]+[A-Z]\w+/g) ?? []);
  assert.ok(named.length > 100);
  assert.equal(
    named.filter((name) => !words.has(name)),
    [],
  );
});

test.run();
