// Stores a set for the version in package.json: `npm run store-set`, before each release.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reducers } from '../../server/tournament/apply.ts';
import { scratchFolder } from '../support/scratch.ts';
import { makeSet, SETS } from './stored-set.ts';

/** A deleted Tournament takes its log along, and a push waits for an hour at most. */
const NEVER_KEPT = ['tournamentDeleted', 'push_outbox'];

const folder = join(SETS, JSON.parse(readFileSync('package.json', 'utf8')).version);
if (existsSync(folder)) throw new Error(`${folder} is there, and a stored set is never changed.`);

const draft = scratchFolder();
const { emptyTables, eventTypes } = await makeSet(draft, { quality: 11 });
const types = Object.keys(reducers);
const lacking = [...types.filter((type) => !eventTypes.includes(type)), ...emptyTables].filter(
  (name) => !NEVER_KEPT.includes(name),
);
if (lacking.length > 0) throw new Error(`Add to the evenings or to installation.ts: ${lacking}`);

cpSync(draft, folder, { recursive: true });
console.log(`Stored ${folder}, with ${new Set(eventTypes).size} types of event.`);
