/**
 * A hall beside another build and beside bare `ws`:
 * `npm run bench -- live [PART...] [--against FOLDER] [--database postgres]`.
 * `--players` sizes the hall, `--crowd` the part `crowd`, `--results` the number of
 * Results that are timed, and `--rest` the seconds for which `memory` waits.
 */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { scratchFolder } from '../support/scratch.ts';
import { bytes, idle, staff, standings } from './live/browser.ts';
import {
  allKnown,
  printFigures,
  printHead,
  type Figures,
  type Options,
  type Part,
} from './live/sheet.ts';
import { crowd, memory, pages, round, watching } from './live/sockets.ts';
import { runParts, serverOn } from './measuring.ts';

// `memory` and `idle` wait while the next parts run, which count bytes and time nothing.
const PARTS = { memory, idle, bytes, staff, round, crowd, pages, watching, standings };
const PATIENCE_MS = 240_000;

/** A side that fails or hangs leaves its column empty, and the others go on. */
function attempt(what: string, measuring: Promise<Figures>): Promise<Figures> {
  const late = sleep(PATIENCE_MS).then(() => Promise.reject(new Error('It takes too long.')));
  return Promise.race([measuring, late]).catch((error) => {
    console.error(`FAILED: ${what}: ${error.stack}`);
    process.exitCode = 1;
    return {};
  });
}

/** Another build may not know this one's tables, so its servers get copies of a database of its own. */
async function blankDataOf(checkout: string) {
  const blank = scratchFolder();
  await (await serverOn('pglite', { DATA_DIR: blank }, checkout)).stop();
  return () => {
    const DATA_DIR = scratchFolder();
    cpSync(join(blank, 'postgres'), join(DATA_DIR, 'postgres'), { recursive: true });
    return { DATA_DIR };
  };
}

export async function run(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      against: { type: 'string' },
      database: { type: 'string', default: 'pglite' },
      players: { type: 'string', default: '2000' },
      crowd: { type: 'string', default: '10000' },
      results: { type: 'string', default: '100' },
      rest: { type: 'string', default: '120' },
    },
  });
  const { against, database, players, results, rest } = values;
  const options: Options = {
    players: +players,
    crowd: +values.crowd,
    results: +results,
    rest: +rest,
  };
  const printing = [];
  const otherData = against && database === 'pglite' ? await blankDataOf(against) : () => ({});

  async function measure(name: string, part: Part, checkout: string) {
    const servers = [];
    async function startServer(env) {
      const data = checkout === against ? otherData() : {};
      servers.push(await serverOn(database, { ...data, ...env }, checkout));
      return servers.at(-1);
    }
    const figures = await attempt(`${name} in ${checkout}`, part.ours(startServer, options));
    void allKnown(figures).then(() => servers.map((one) => one.kill()));
    return figures;
  }

  const sideBySide = (name: string, part: Part) => async () => {
    const other = against ? await measure(name, part, against) : {};
    const ours = await measure(name, part, '.');
    const bare = part.bare ? await attempt(`${name} on bare ws`, part.bare(options, ours)) : {};
    printing.push(printFigures(name, { other, ours, bare }));
  };

  // The requests of a side that has failed are still under way when its server goes.
  process.on('unhandledRejection', () => {});
  console.log(`A hall of ${players} and a crowd of ${values.crowd} in Round 9, on ${database}`);
  printHead();
  const parts = Object.entries(PARTS).map(([name, part]) => [name, sideBySide(name, part)]);
  await runParts(Object.fromEntries(parts), positionals);
  await Promise.all(printing);
  console.log(`It took ${Math.round(process.uptime())} s.`);
  process.exit();
}
