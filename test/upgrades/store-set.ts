// Stores a set for the version in package.json: `npm run store-set`, before each release.
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/scratch.ts';
import { makeSet, SETS } from './stored-set.ts';

const REDUCERS = new URL('../../server/tournament/apply/', import.meta.url);
/** A deleted Tournament takes its log along, and a push waits for an hour at most. */
const NEVER_KEPT = ['tournamentDeleted', 'push_outbox'];

async function allEventTypes() {
  const modules = await Promise.all(readdirSync(REDUCERS).map((name) => import(REDUCERS + name)));
  return modules
    .flatMap((module) => Object.entries(module))
    .flatMap(([name, reducers]) => (name.endsWith('Reducers') ? Object.keys(reducers) : []));
}

const folder = join(SETS, JSON.parse(readFileSync('package.json', 'utf8')).version);
if (existsSync(folder)) throw new Error(`${folder} is there, and a stored set is never changed.`);

const draft = scratchFolder();
const { emptyTables, eventTypes } = await makeSet(draft, { quality: 11 });
const types = await allEventTypes();
const lacking = [...types.filter((type) => !eventTypes.includes(type)), ...emptyTables].filter(
  (name) => !NEVER_KEPT.includes(name),
);
if (lacking.length > 0) throw new Error(`Add to evenings.ts or installation.ts: ${lacking}`);
if (!eventTypes.every((type) => types.includes(type))) throw new Error('Reducers were missed.');

cpSync(draft, folder, { recursive: true });
console.log(`Stored ${folder}, with ${new Set(eventTypes).size} types of event.`);
