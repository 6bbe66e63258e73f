// What takes a whole Tournament or database out and in again, and the CLI's verbs. The verbs and
// the waits are timed by the clock on the wall.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines, printing } from '../../support/cards.ts';
import { TestEvent } from '../../support/event.ts';
import { IMPORT } from '../../support/importing.ts';
import { Person } from '../../support/person.ts';
import { scratchFolder } from '../../support/scratch.ts';
import type { TestServer } from '../../support/server.ts';
import { cli, longestWaitDuring, timed } from '../measuring.ts';
import type { Trial } from './trial.ts';

/** `open` is `serve` and a browser, which a benchmark must not start. */
const UNTIMED = ['help', 'open'];

export async function verbs() {
  const { stdout } = await cli(['--help']);
  const names = stdout.split('Commands:')[1].match(/(?<=^ {2})\w+/gm);
  return names.filter((name) => !UNTIMED.includes(name)).map((name) => `tablecall ${name}`);
}

async function byTheWall({ sheet, shape }: Trial, label: string, work) {
  sheet.add(label, shape, (await timed(work))[1], 'field');
}

async function whileOthersWait({ sheet, shape, other }: Trial, label: string, work) {
  const working = work();
  sheet.add(`  others' longest wait in ${label}`, shape, await longestWaitDuring(working, other));
  return working;
}

export async function importAgain(trial: Trial) {
  const { person, api } = trial.event;
  const { text } = await person.request('GET', `${api}/export`);
  const importing = () => person.post(IMPORT, text);
  for (const { id } of [
    await trial.time('import', 'field', importing),
    await whileOthersWait(trial, 'import', importing),
  ]) {
    await trial.field({ type: 'deleteTournament' }, { as: new TestEvent(id, person) });
  }
}

export async function recordVerbs(trial: Trial) {
  const file = join(scratchFolder(), 'record.json');
  // Without its plan, a single Phase always has a Round to pair.
  const record = { ...(await trial.event.read('/record')), swissRounds: undefined };
  writeFileSync(file, JSON.stringify(record));
  for (const verb of record.phases ? ['standings'] : ['standings', 'pair']) {
    await byTheWall(trial, `tablecall ${verb}`, () => cli([verb, file]));
  }
}

/** `spare` is a stopped server, which gets the backup and then starts as after a mishap. */
export async function backUpAndRestore(trial: Trial, spare: TestServer) {
  const { server, event } = trial;
  const file = join(scratchFolder(), 'backup.gz');
  await whileOthersWait(trial, 'backup', () =>
    byTheWall(trial, 'tablecall backup', () => cli(['backup', file], server.env)),
  );
  trial.sheet.add('  KB of backup', trial.shape, statSync(file).size / 1000);
  await byTheWall(trial, 'tablecall restore', () => cli(['restore', '--replace', file], spare.env));
  await byTheWall(trial, 'tablecall serve', () => spare.start());

  const owner = Object.assign(new Person(spare), { cookies: event.person.cookies });
  const restored = event.as(owner);
  await owner.get('/api/me');
  await trial.time('first read after a start', 'field', () => restored.read('/version'), spare);
  const waking = () => restored.send({ type: 'announce', text: null });
  await trial.time('waking a room', 'field', waking, spare);
  await spare.kill();
}

/** Neither has to do with a Tournament, so they are run once. */
export async function otherVerbs(trial: Trial, spare: TestServer) {
  const file = join(scratchFolder(), 'cards.jsonl');
  const cards = Array.from({ length: 3_000 }, (_, i) => printing(`Card Number ${i}`));
  writeFileSync(file, jsonLines(cards));
  await byTheWall(trial, 'tablecall cards, sync of 3,000', () =>
    cli(['cards', 'sync', file], trial.server.env),
  );
  await byTheWall(trial, 'tablecall demo', () => spare.start('demo'));
  await spare.stop();
}
