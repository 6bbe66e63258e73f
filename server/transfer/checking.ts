// Reading and checking a large file takes seconds and gigabytes, so a process of its own does it,
// which runs this very module. The rooms go on meanwhile, and the memory is given back afterwards.
import { fork } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import type { AccountRef } from '../protocol/events.ts';
import { Refused, type Refusal } from '../protocol/refusals.ts';
import { newTournamentId } from '../tournament/ids.ts';
import { pastOf, type Past } from './history.ts';
import { readImport } from './read.ts';
import type { Converted } from './tools/convert.ts';

/** Up to here a file is checked sooner than a process starts, and holds up nobody. */
const SMALL_BYTES = 128 * 1024;

const SELF = fileURLToPath(import.meta.url);
const oneAtATime = pLimit(1);

interface Flight extends Past {
  notes: Omit<Converted, 'file'>;
}

type Verdict = { flights: Flight[] } | { refusal: Refusal };

function check(bytes: Uint8Array, owner: AccountRef): Verdict {
  try {
    const flights = readImport(bytes).map(({ file, ...notes }) => ({
      ...pastOf(file, { id: newTournamentId(), owner }),
      notes,
    }));
    return { flights };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}

const checkApart = (bytes: Uint8Array, owner: AccountRef): Promise<Verdict> =>
  new Promise((resolve, reject) => {
    const child = fork(SELF, [JSON.stringify(owner)], {
      serialization: 'advanced',
      stdio: ['pipe', 'ignore', 'inherit', 'ipc'],
    });
    child.on('message', resolve).on('error', reject);
    child.on('close', (code, signal) => reject(new Error(`The check ended: ${signal ?? code}`)));
    // A child that ends before it has read everything is reported by its end.
    child.stdin?.on('error', () => {}).end(bytes);
  });

/** Every Tournament in the file, or the refusal of the first that is faulty. Stores nothing. */
export async function flightsIn(bytes: Uint8Array, owner: AccountRef): Promise<Flight[]> {
  const verdict =
    bytes.length > SMALL_BYTES ? await oneAtATime(checkApart, bytes, owner) : check(bytes, owner);
  if ('refusal' in verdict) throw new Refused(verdict.refusal);
  return verdict.flights;
}

if (process.argv[1] === SELF) {
  process.send?.(check(await buffer(process.stdin), JSON.parse(process.argv[2] ?? '')));
}
