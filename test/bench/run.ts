/** Runs a benchmark by name: `npm run bench -- engine`. Further arguments go to the benchmark. */
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const SUFFIX = '.bench.ts';
const names = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const [name, ...args] = process.argv.slice(2);

if (names.includes(name)) {
  console.log(`${name}: Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
  const { run } = await import(`./${name}${SUFFIX}`);
  await run(args);
} else {
  console.error(`Usage: npm run bench -- NAME, where NAME is one of: ${names.join(', ')}`);
  process.exitCode = 1;
}
