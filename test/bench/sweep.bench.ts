/**
 * Everything that a server does, at every size: `npm run bench -- sweep [pglite|postgres]`.
 * `--shapes 1v1` takes the columns that match, `--skip reads,verbs` leaves parts out, and `--cpu`
 * counts the server's main thread in place of the wall clock, for a machine that has other work.
 */
import { parseArgs } from 'node:util';
import { commandSchema } from '../../server/tournament/commands.ts';
import { adminOf } from '../support/admin.ts';
import { Person } from '../support/person.ts';
import { serverOn } from './measuring.ts';
import * as commands from './sweep/commands.ts';
import { judging, meeting } from './sweep/judging.ts';
import * as moving from './sweep/moving.ts';
import * as reads from './sweep/reads.ts';
import { SHAPES } from './sweep/shapes.ts';
import { Sheet } from './sweep/sheet.ts';
import { cpuClock, Trial, wallClock } from './sweep/trial.ts';

const TURNS = 5;
/** Enough for V8 to compile what is hot, so that the first column is not charged for it. */
const WARMING_TURNS = 12;

async function sweep(trial: Trial, { spare, skipped }) {
  const part = (name: string, work) => !skipped.includes(name) && work(trial, spare);
  // A new Account each time, as one may download its own data only so often.
  const owner = await Person.withAccount(trial.server, 'Owner');
  const admin = await adminOf(trial.server);
  await admin.ok('PATCH', `/api/admin/accounts/${owner.username}`, { admin: true });

  await commands.register(trial, owner);
  // With no socket in it, a room would encode no patches.
  const phone = await (await reads.joinRoom(trial))();
  await meeting(trial);
  await commands.playEarlierRounds(trial);
  await part('reads', reads.pageBetweenRounds);
  await part('verbs', moving.recordVerbs);
  await commands.betweenRounds(trial);
  await commands.duringRound(trial);
  await judging(trial);
  await commands.endOfRound(trial);
  await part('reads', reads.everyRead);
  await part('streams', reads.streams);
  await part('import', moving.importAgain);
  await part('verbs', moving.backUpAndRestore);
  phone.socket.terminate();
  await trial.event.send({ type: 'deleteTournament' });
}

export async function run(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { shapes: { type: 'string' }, skip: { type: 'string' }, cpu: { type: 'boolean' } },
  });
  const [database = 'pglite'] = positionals;
  const shapes = SHAPES.filter(({ name, onRequest }) =>
    values.shapes ? new RegExp(values.shapes).test(name) : !onRequest,
  );
  const skipped = values.skip?.split(',') ?? [];

  const server = await serverOn(database);
  const spare = skipped.includes('verbs') ? undefined : await serverOn(database);
  await spare?.stop();
  const sheet = new Sheet();
  const common = {
    server,
    other: await Person.withAccount(server),
    clock: values.cpu ? cpuClock : wallClock,
  };
  const warming = { ...common, shape: SHAPES[1], sheet: new Sheet(), turns: WARMING_TURNS };
  await sweep(new Trial(warming), { spare, skipped: [...skipped, 'verbs'] });

  const trials = shapes.map((shape) => new Trial({ ...common, shape, sheet, turns: TURNS }));
  for (const trial of trials) {
    console.error(`${trial.shape.name}…`);
    await sweep(trial, { spare, skipped });
  }
  if (spare) await moving.otherVerbs(trials[0], spare);

  const clock = values.cpu ? "of the server's main thread" : 'by the wall clock';
  console.log(`\nMilliseconds ${clock} on ${database}; medians of what is repeated\n`);
  sheet.print(shapes);

  const isWhole = shapes.some(({ drawn }) => drawn) && skipped.length === 0;
  const types = commandSchema.options.map(({ shape }) => shape.type.value);
  const lacking = isWhole ? sheet.lacks([...types, ...(await moving.verbs())]) : [];
  if (lacking.length > 0) console.error(`The sweep has no row for: ${lacking.join(', ')}`);
  for (const failure of sheet.failures) console.error(failure);
  process.exit(sheet.failures.size + lacking.length > 0 ? 1 : 0);
}
