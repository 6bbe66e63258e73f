import type { Keys } from '../accounts/keys.ts';
import { batchesOf } from '../platform/batches.ts';
import { logError } from '../platform/logger.ts';
import { metrics } from '../platform/metrics.ts';
import type { Answer } from '../protocol/answers.ts';
import { refusal } from '../protocol/refusals.ts';
import { commit } from './commit.ts';
import type { Sql } from '../store/connection.ts';
import { release, type Lease } from '../store/leases.ts';
import type { Commit } from '../tournament/commit.ts';
import { saveSnapshot } from '../store/snapshots.ts';
import type { Tournament } from '../tournament/state.ts';
import { decideBatch, type Submission } from './batch.ts';

const MAX_WAITING = 10_000;
const MAX_BATCH = 250;
const VERSIONS_PER_SNAPSHOT = 1_000;

export interface WriterServices {
  sql: Sql;
  keys: Keys;
}

interface Waiting extends Submission {
  bytes: number;
  settle: (answer: Answer) => void;
}

export const NOT_SAVED: Answer = { refusal: refusal('not-saved') };

/**
 * The Writer is the one queue through which a Tournament changes: decide, commit, publish,
 * acknowledge.
 */
export class Writer {
  readonly lease: Lease;
  readonly #publish: (commit: Commit) => void;
  #settleLost = (): void => {};
  /**
   * This promise settles when the writer can no longer vouch for its state, and takes no more
   * commands.
   */
  readonly lost = new Promise<void>((resolve) => (this.#settleLost = resolve));
  readonly #services: WriterServices;
  #tournament: Tournament;
  #snapshotted: Tournament;
  #snapshotting: Promise<void> = Promise.resolve();
  #waiting: Waiting[] = [];
  #working: Promise<void> | undefined;
  #state: 'open' | 'closed' | 'lost' = 'open';

  /** The senders of a change hear of it only after it is committed and `publish` has returned. */
  constructor(
    services: WriterServices,
    lease: Lease,
    tournament: Tournament,
    publish: (commit: Commit) => void,
  ) {
    this.#publish = publish;
    this.#services = services;
    this.lease = lease;
    this.#tournament = this.#snapshotted = tournament;
  }

  /** Returns only what is committed. */
  get tournament(): Tournament {
    return this.#tournament;
  }

  get isOpen(): boolean {
    return this.#state === 'open';
  }

  submit(submission: Submission): Promise<Answer> {
    if (!this.isOpen) return Promise.resolve(NOT_SAVED);
    if (this.#waiting.length >= MAX_WAITING) {
      return Promise.resolve({ refusal: refusal('too-many-requests', { seconds: 1 }) });
    }
    return new Promise((settle) => {
      this.#waiting.push({
        ...submission,
        bytes: JSON.stringify(submission.command).length,
        settle,
      });
      this.#working ??= this.#work();
    });
  }

  /** Finishes the commands it has taken, and leaves a snapshot. */
  async close(): Promise<void> {
    if (this.#state === 'open') this.#state = 'closed';
    await this.#working;
    if (this.#tournament !== this.#snapshotted) this.#snapshot();
    await this.#snapshotting;
    // If the release fails, the next writer follows a moment later.
    await release(this.#services.sql, this.lease).catch(() => {});
  }

  lose(): void {
    this.#state = 'lost';
    this.#settleLost();
  }

  async #work(): Promise<void> {
    while (this.#waiting.length > 0) {
      const [batch = []] = batchesOf(this.#waiting.slice(0, MAX_BATCH), ({ bytes }) => bytes);
      const stop = metrics.commitSeconds.startTimer();
      const answers = this.#state === 'lost' ? undefined : await this.#write(batch);
      stop();
      const done = this.#waiting.splice(0, (answers ?? batch).length);
      done.forEach(({ settle }, i) => settle(answers?.[i] ?? NOT_SAVED));
      if (this.#snapshotIsDue()) this.#snapshot();
    }
    this.#working = undefined;
  }

  async #write(batch: Submission[]): Promise<Answer[] | undefined> {
    try {
      const { answers, ...change } = await decideBatch(this.#services, this.#tournament, batch);
      if (change.entries.length === 0) return answers;
      if (await commit(this.#services.sql, this.lease.epoch, change)) {
        this.#tournament = change.after;
        this.#publish(change);
        return answers;
      }
    } catch (error) {
      logError(`saving ${this.#tournament.view.id}`, error);
    }
    // A commit that failed on its way back may still have happened. The next writer reads the
    // truth from the log, and knows a retried command by its id.
    this.lose();
    return undefined;
  }

  #snapshotIsDue(): boolean {
    const [now, then] = [this.#tournament.view, this.#snapshotted.view];
    return (
      now.rounds.length !== then.rounds.length ||
      now.version - then.version >= VERSIONS_PER_SNAPSHOT
    );
  }

  /** A snapshot is saved beside the queue, so no command waits for it. */
  #snapshot(): void {
    const tournament = (this.#snapshotted = this.#tournament);
    if (this.#state === 'lost' || tournament.deleted) return;
    this.#snapshotting = this.#snapshotting.then(async () => {
      if (tournament === this.#snapshotted) await saveSnapshot(this.#services.sql, tournament);
    });
  }
}
