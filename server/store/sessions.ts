import type { Duplex } from 'node:stream';
import { log, logError } from '../platform/logger.ts';
import { diskFaultIn, type SystemError } from './disk.ts';
import { damaged, databaseIn, diskTrouble } from './embedded-folder.ts';
import { socketTo } from './pglite-socket.ts';
import { Pglite, PgliteFailure } from './pglite.ts';

/**
 * Reopening holds up all reads, so after it has failed on a sound-looking disk the next attempt
 * waits this long.
 */
const REOPEN_AFTER_MS = 15_000;
const REPEAT_AFTER_MS = 60_000;

/**
 * A failed write to its log, as on a full disk, ends a PGlite for good. So whenever the driver
 * connects anew it gets a new one, which recovers as after a crash. Until the disk takes writes
 * again, that one is read-only.
 */
export class Sessions {
  readonly #dataDir: string;
  #db: Pglite;
  #socket: Duplex | undefined;
  #reopenAt = 0;
  /**
   * This is unset during a start or a CLI verb, which ends with the sentence instead of logging it.
   */
  #said: { sentence: string; at: number } | undefined;

  constructor(dataDir: string, first: Pglite) {
    this.#dataDir = dataDir;
    this.#db = first;
  }

  get isReadOnly(): boolean {
    return this.#db.isReadOnly;
  }

  /** Logs trouble from now on, even if the same sentence has been said before. */
  logTrouble(): void {
    this.#said = { sentence: '', at: 0 };
  }

  async connect(): Promise<Duplex> {
    if (this.#socket) await this.#reopen();
    this.#db.onDamage = (message) => this.#sayDamaged(message);
    // The driver tells its callers no more than that the connection closed.
    this.#socket = socketTo(this.#db).on('error', (error) => this.#sayFailed(error));
    return this.#socket;
  }

  /** Hanging up makes the driver connect anew. */
  leaveReadOnly(): void {
    if (this.isReadOnly && this.#mayWrite()) this.#socket?.destroy();
  }

  close(): Promise<void> {
    return this.#db.close();
  }

  abandon(): void {
    this.#db.abandon();
  }

  #mayWrite(): boolean {
    if (Date.now() < this.#reopenAt) return false;
    const fault = diskFaultIn(this.#dataDir);
    if (fault) this.#sayUnwritable(fault);
    return !fault;
  }

  async #reopen(): Promise<void> {
    const folder = databaseIn(this.#dataDir);
    this.abandon();
    if (this.#mayWrite()) {
      try {
        this.#db = await Pglite.open(folder);
        if (this.#said) this.logTrouble();
        return log.info('The embedded database saves changes again.');
      } catch (error) {
        this.#reopenAt = Date.now() + REOPEN_AFTER_MS;
        this.#sayFailed(error);
      }
    }
    this.#db = await Pglite.open(folder, { readOnly: true }).catch((error: unknown) => {
      this.#reopenAt = 0;
      if (error instanceof PgliteFailure) this.#sayDamaged(error.message);
      throw error;
    });
  }

  #sayFailed(error: unknown): void {
    if (error instanceof PgliteFailure && error.diskFault) this.#sayUnwritable(error.diskFault);
    else if (this.#said) logError('in the embedded database', (error as Error).message);
  }

  #sayUnwritable(fault: SystemError): void {
    this.#say(`${diskTrouble(this.#dataDir, fault)}, and nothing is saved until that is mended.`);
  }

  #sayDamaged(cause: string): void {
    this.#say(damaged(this.#dataDir, `is damaged (${cause})`).message);
  }

  #say(sentence: string): void {
    const said = this.#said;
    if (!said || (sentence === said.sentence && Date.now() - said.at < REPEAT_AFTER_MS)) return;
    this.#said = { sentence, at: Date.now() };
    log.error(sentence);
  }
}
