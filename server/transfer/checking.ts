// Reading and checking a large file takes seconds and much memory, so a process of its own does it,
// which runs this very module. The rooms go on meanwhile, and the memory is given back afterwards.
import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import pLimit from 'p-limit';
import { refusal, Refused } from '../protocol/refusals.ts';
import { IMPORT_MEGABYTES } from '../protocol/transfer.ts';
import { verdictOn, type Checked, type Job, type Verdict } from './verdict.ts';

/** A file up to this size is checked sooner than a process starts, and holds up nobody. */
const SMALL_BYTES = 128 * 1024;
/**
 * The largest Tournament fits in 256 MB. Its lists lie beside the heap, and take no more than the
 * file.
 */
const HEAP_MEGABYTES = 352;

const SELF = fileURLToPath(import.meta.url);
const oneAtATime = pLimit(1);

const checkApart = (job: Job, signal: AbortSignal): Promise<Verdict> =>
  new Promise((resolve, reject) => {
    const child = fork(SELF, [JSON.stringify({ ...job, upload: 3, output: 4 })], {
      execArgv: [...process.execArgv, `--max-old-space-size=${HEAP_MEGABYTES}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', job.upload, job.output, 'ipc'],
      signal,
    });
    let verdict: Verdict | undefined;
    let said = '';
    child.stderr?.on('data', (text) => (said += text));
    child.on('message', (message: Verdict) => (verdict = message)).on('error', reject);
    // The promise settles only once the process has ended, so that the next one finds its memory
    // free.
    child.on('close', (code, killedBy) => {
      if (said.includes('out of memory')) {
        verdict = { refusal: refusal('import-too-large', { megabytes: IMPORT_MEGABYTES }) };
      }
      if (verdict) resolve(verdict);
      else reject(new Error(`The check ended with ${killedBy ?? code}: ${said}`));
    });
  });

/** Checks the whole upload, and only then has it stored. The signal ends all but the storing. */
export function checkAndStore(
  job: Job,
  signal: AbortSignal,
  store: (tournaments: Checked[]) => Promise<void>,
): Promise<Checked[]> {
  async function run(check: typeof checkApart): Promise<Checked[]> {
    const verdict = await check(job, signal);
    if ('refusal' in verdict) throw new Refused(verdict.refusal);
    await store(verdict.tournaments);
    return verdict.tournaments;
  }
  return job.bytes > SMALL_BYTES ? oneAtATime(run, checkApart) : run(verdictOn);
}

if (process.argv[1] === SELF) process.send?.(await verdictOn(JSON.parse(process.argv[2] ?? '')));
