import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pairNextRound, standings } from '../../engine/index.ts';
import { scratchFolder } from '../support/scratch.ts';
import { CLI } from '../support/server.ts';
import { event, round } from './support/events.ts';

function tablecall(args: string[], input: string | Buffer = '', nodeArgs: string[] = []) {
  const command = [...nodeArgs, CLI, ...args];
  return spawnSync(process.execPath, command, { input, encoding: 'utf8' });
}

const record = event('Ada Ben Zoë', { rounds: [round('Ada Ben 2-1', 'Zoë')] });
const json = JSON.stringify(record);

test('standings prints a table from a file, as Windows saves it too', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'event.json'), `\uFEFF${json}\r\n`);
  const { stdout } = tablecall(['standings', join(folder, 'event.json')]);
  assert.equal(stdout.trimEnd().split('\n'), [
    'Rank  Points  W-L-D      omw       gw     ogw  Participant',
    '   1       3  1-0-0   33.00%  100.00%  33.00%  Zoë',
    '   2       3  1-0-0   33.00%   66.67%  33.33%  Ada',
    '   3       0  0-1-0  100.00%   33.33%  66.67%  Ben',
  ]);
});

test('pair prints the next Round and its reasons, from standard input', () => {
  assert.is(
    tablecall(['pair', '-'], json).stdout,
    'Round 2\n\nTable  Seats\n    1  Zoë vs Ada\n  Bye  Ben\n\nBen has a Bye at rank 3.\n',
  );
});

test("--json gives the engine's own result", () => {
  assert.equal(JSON.parse(tablecall(['standings', '-', '--json'], json).stdout), standings(record));
  const { stdout } = tablecall(
    ['pair', '--absent', 'p1', '--absent', 'p2', '--seed', 'x', '--json', '-'],
    JSON.stringify(event(20)),
  );
  assert.equal(JSON.parse(stdout), pairNextRound(event(20), { seed: 'x', absent: ['p1', 'p2'] }));
});

test('an id cannot steer the terminal', () => {
  assert.not.match(tablecall(['pair', '-'], JSON.stringify(event('\u001b[2J'))).stdout, '\u001b');
});

test('input that cannot be used ends with the cause and exit code 1', () => {
  const cases: [string, string | Buffer, RegExp][] = [
    ['missing.json', '', /missing\.json: there is no such file/],
    ['-', json.slice(0, -5), /standard input: this is not JSON/],
    ['-', Buffer.from(`\uFEFF${json}`, 'utf16le'), /not UTF-8/],
    ['-', json.replace('[2,1]', '[2,-1]'), /Round 1, table 1: "wins" must be/],
  ];
  for (const [file, input, cause] of cases) {
    const { status, stdout, stderr } = tablecall(['standings', file], input);
    assert.equal([status, stdout], [1, '']);
    assert.match(stderr, cause);
  }
});

test('the example in the help is a record that works', () => {
  const help = tablecall(['pair', '--help']).stdout;
  assert.match(tablecall(['pair', '-'], help.slice(help.indexOf('{ "ruleset"'))).stdout, 'Round 2');
});

test('neither verb loads the server', () => {
  const asUrl = (code: string) => `data:text/javascript,${encodeURIComponent(code)}`;
  const hooks = `export function resolve(name, context, next) {
    if (/^(express|postgres|zod|@colyseus|@electric-sql)/.test(name)) throw new Error(name);
    return next(name, context);
  }`;
  const forbid = asUrl(
    `import { register } from 'node:module'; register(${JSON.stringify(asUrl(hooks))});`,
  );
  for (const verb of ['standings', 'pair']) {
    const { status, stderr } = tablecall([verb, '-'], json, ['--import', forbid]);
    assert.is(status, 0, stderr);
  }
});

test.run();
