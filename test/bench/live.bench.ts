/**
 * A hall beside another build and beside bare `ws`:
 * `npm run bench -- live [PART...] [--against FOLDER] [--database postgres]`.
 * `--players` sizes the hall, `--crowd` the parts `start` and `crash`, `--results` the number of
 * Results that are timed, and `--rest` the seconds for which `memory` waits.
 */
import { parseArgs } from 'node:util';
import { bytes, idle, staff, standings } from './live/browser.ts';
import { printFigures, printHead, type Options, type Part } from './live/sheet.ts';
import { cpu, crash, memory, pages, round, start, watching } from './live/sockets.ts';
import { runParts, serverOn } from './measuring.ts';

const PARTS = { bytes, idle, staff, standings, cpu, round, watching, start, crash, pages, memory };

export async function run(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      against: { type: 'string' },
      database: { type: 'string', default: 'pglite' },
      players: { type: 'string', default: '2000' },
      crowd: { type: 'string', default: '10000' },
      results: { type: 'string', default: '200' },
      rest: { type: 'string', default: '120' },
    },
  });
  const { against, database, players, crowd, results, rest } = values;
  const options: Options = { players: +players, crowd: +crowd, results: +results, rest: +rest };

  async function measure(part: Part, checkout: string) {
    const servers = [];
    async function startServer(env) {
      servers.push(await serverOn(database, env, checkout));
      return servers.at(-1);
    }
    const figures = await part.ours(startServer, options);
    for (const server of servers) await server.stop();
    return figures;
  }

  const sideBySide = (part: Part) => async () => {
    const other = against ? await measure(part, against) : {};
    const ours = await measure(part, '.');
    printFigures(other, ours, (await part.bare?.(options, ours)) ?? {});
  };

  console.log(`A hall of ${players} and a crowd of ${crowd} in Round 9, on ${database}`);
  printHead();
  const parts = Object.entries(PARTS).map(([name, part]) => [name, sideBySide(part)]);
  await runParts(Object.fromEntries(parts), positionals);
  process.exit();
}
