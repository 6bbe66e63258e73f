import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { TestEvent } from '../../support/event.ts';
import { IMPORT } from '../../support/importing.ts';
import { Person } from '../../support/person.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { CLI, newStorage, tablecall, TestServer } from '../../support/server.ts';
import { figure, longestWaitDuring, megabytes, row, timed } from '../measuring.ts';
import { peakDuring, residentBytes } from './memory.ts';

const times = (length, make) => Array.from({ length }, (_, i) => make(i));

/** It does not pack, and its apostrophe makes a string of it take two bytes a character. */
export const listOf = (length) =>
  times(Math.floor(length / 204), () => `1 ${randomBytes(150).toString('base64url')}\n`)
    .join('')
    .replace('1 ', '1 ’');

/** Every Result is reported and confirmed, which is the most that a played Match holds. */
const roundOf = (size) => (number) => ({
  stage: 'main',
  bestOf: 3,
  byes: [],
  matches: times(size / 2, (i) => {
    const seats = [`${i + 1}`, `${size / 2 + ((i + number) % (size / 2)) + 1}`];
    const report = { state: 'confirmed', by: seats[0] };
    return { table: i + 1, seats, result: { wins: [2, 1], draws: 0 }, report };
  }),
});

function exportOf({ size, rounds = 0, takenBack = 0, listLength = 0, extra = () => ({}) }) {
  const participants = times(size, (i) => ({
    id: `${i + 1}`,
    name: `Firstname Lastname${i}`,
    deck: listLength ? { list: listOf(listLength), shared: false } : undefined,
    ...extra(),
  }));
  const settings = { name: 'Large', ruleset: 'mtr', tableSize: 2, swissRounds: 64 };
  const head = { format: 'tablecall-tournament', version: 1, status: 'open', seed: 's', settings };
  const played = {
    rounds: times(rounds, roundOf(size)),
    takenBack: times(takenBack, roundOf(size)),
  };
  return Buffer.from(JSON.stringify({ ...head, participants, ...played }));
}

const longName = () => String.fromCharCode(...times(100, () => 0x4e00 + Math.random() * 20_000));
const padded = (json) => Buffer.from(`{"format":"tablecall-tournament","later":${json}}`);

const FILES = {
  '10,000 players, 64 Rounds, lists': () =>
    exportOf({ size: 10_000, rounds: 64, listLength: 16_000 }),
  '510 lists of 400,000 characters': () => exportOf({ size: 510, listLength: 400_000 }),
  'every limit at once': () =>
    exportOf({
      ...{ size: 10_000, rounds: 32, takenBack: 32, listLength: 12_000 },
      extra: () => ({ name: longName(), group: longName(), members: times(10, longName) }),
    }),
  'one string': () => padded(`"’${'x'.repeat(199 * 2 ** 20)}"`),
  'long lists, then nothing but parts': () =>
    Buffer.concat([
      exportOf({ size: 470, listLength: 400_000 }).subarray(0, -1),
      Buffer.from(`,"later":[${'[[0]],'.repeat(2_400_000)}0]}`),
    ]),
  'XML of nothing but tags': () =>
    Buffer.from(`<a>${times(999_000, (i) => `<b${i}/>`).join('')}</a>`),
};

async function watched() {
  const server = await TestServer.start({ TEST_EXPECTS_FAILURES: '1' });
  const other = await Person.withAccount(server);
  await sleep(3_000);
  const idle = residentBytes(server.pid);
  async function measure(label, work) {
    const working = timed(() => peakDuring(server.pid, idle, work));
    const wait = await longestWaitDuring(working, other);
    const [[outcome, peak], ms] = await working;
    row(label, `${outcome}; ${figure(ms / 1000)} s, +${peak}, others wait ${figure(wait)} ms`);
  }
  return { server, measure };
}

/** Without `fetch`, whose copies of a large body would hold up the measuring. */
function upload({ server, cookie }: Person, file: Buffer, { abandon = false } = {}) {
  return new Promise((resolve) => {
    const sending = request(server.url + IMPORT, { method: 'POST', headers: { cookie } });
    sending.on('error', resolve).on('response', (answer) => resolve(answer.resume().statusCode));
    sending.end(file, () => abandon && setTimeout(() => sending.destroy(), 300));
  });
}

/** All on one server, so that what an import leaves behind counts against the next. */
export async function imports() {
  const { server, measure } = await watched();
  for (const [name, make] of Object.entries(FILES)) {
    const [person, file] = [await Person.withAccount(server), make()];
    await measure(`${name}, ${megabytes(file.length)}`, () => upload(person, file));
  }
  const file = Object.values(FILES)[0]();
  await measure('the first, abandoned twenty times', async () => {
    for (let i = 0; i < 20; i++) {
      await upload(await Person.withAccount(server), file, { abandon: true });
    }
    return 'done';
  });
  await server.kill();
}

export async function lists() {
  const { server, measure } = await watched();
  const owner = await Person.withAccount(server);
  await upload(owner, FILES['510 lists of 400,000 characters']());
  const [{ id }] = await owner.get('/api/me/tournaments');
  const { api } = new TestEvent(id, owner);
  for (const under of ['/export', '/decks', '/log?participant=3']) {
    await measure(`510 long lists: ${under}`, async () => {
      const { status, body } = await fetch(server.url + api + under, {
        headers: { cookie: owner.cookie },
      });
      await body.pipeTo(new WritableStream());
      return status;
    });
  }
  const file = join(scratchFolder(), 'backup.gz');
  await measure('510 long lists: backup', async () => {
    return `exit ${(await tablecall(server.env, 'backup', file)).split(':')[0]}`;
  });
  await server.kill();

  const env = { ...process.env, ...(await newStorage()) };
  const restoring = promisify(execFile)(process.execPath, [CLI, 'restore', file], { env });
  const [[code, peak], ms] = await timed(() =>
    peakDuring(restoring.child.pid, 0, () => restoring.then(() => 0).catch(({ code }) => code)),
  );
  row('510 long lists: restore', `exit ${code}; ${figure(ms / 1000)} s, ${peak} in all`);
}
