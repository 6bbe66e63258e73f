// All that reaches into PGlite's internals is in this file. The version is pinned, and
// test/outages/disk.test.ts fails if an upgrade moves any of it.
import { PGlite, type Extension } from '@electric-sql/pglite';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDiskFault, syncOpenFile, type SystemError } from './disk.ts';
import { isDamage } from './integrity.ts';

interface Stream {
  /** `nfd` is Node's descriptor, for a file on the disk. */
  nfd?: number;
}

/** The Runtime is Postgres as Emscripten runs it. */
interface Runtime {
  FS: {
    streams: (Stream | null)[];
    close(stream: Stream): void;
    mkdirTree(path: string, mode: number): void;
    create(path: string): { usedBytes: number };
  };
  NODEFS: {
    stream_ops: { fsync?: (stream: Stream) => number };
    convertNodeCode(error: { code?: string }): number | undefined;
    tryFSOperation(operation: () => void): void;
  };
  stackRestore(): void;
  _PostgresMainLoopOnce(): void;
}

const SELF = fileURLToPath(import.meta.url);
/** Postgres leaves a query with this status after an ordinary error. */
const QUERY_FAILED = 100;
const LOGGED = /^(\w{5}) (?:ERROR|FATAL|PANIC): +(.*)/;
/** Postgres says this before it has a log. */
const NO_CONTROL_FILE = /^but (could not open file .*)/;

const SETTINGS = {
  // All of this is taken at the start, used or not. The system caches the files in any case.
  shared_buffers: '16MB',
  // Every room waits for an `analyze`, which reads 300 rows for each step of this.
  default_statistics_target: 20,
  // Emscripten ignores fdatasync, the default.
  wal_sync_method: 'fsync',
  // A checkpoint removes the segments of the log beyond these, and reuses the others.
  min_wal_size: '32MB',
  max_wal_size: '64MB',
  // This setting's timer would keep a Postgres alive that has failed to start.
  log_startup_progress_interval: '0',
  log_line_prefix: '%e ',
};

/** Postgres has not started, or has stopped for good. */
export class PgliteFailure extends Error {
  /** The driver and its callers know an outage by its code. */
  readonly code = 'EIO';
  /** `diskFault` is set if the disk is to blame, rather than what is on it. */
  readonly diskFault: SystemError | undefined;

  constructor(message: string, diskFault?: SystemError) {
    super(message);
    this.diskFault = diskFault;
  }
}

/** Makes the folder appear in memory, where each file is read when it is first used. */
function mirror(FS: Runtime['FS'], folder: string, inMemory: string): void {
  FS.mkdirTree(inMemory, 0o700);
  for (const name of readdirSync(folder)) {
    const [path, target] = [join(folder, name), `${inMemory}/${name}`];
    const stats = statSync(path);
    if (stats.isDirectory()) mirror(FS, path, target);
    else if (name !== 'postmaster.pid') {
      let contents: Uint8Array | undefined;
      Object.defineProperty(FS.create(target), 'contents', {
        get: () => (contents ??= new Uint8Array(readFileSync(path))),
        set: (written: Uint8Array) => (contents = written),
      }).usedBytes = stats.size;
    }
  }
}

/**
 * A Pglite is one run of Postgres in this process. It has a single session, which any grave error
 * ends for good.
 */
export class Pglite {
  /** A read-only run writes nothing to the disk, and refuses every change. */
  readonly isReadOnly: boolean;
  /** This is called when a query meets a damaged file. The query fails, and Postgres goes on. */
  onDamage: (message: string) => void = () => {};
  #db!: PGlite;
  #runtime: Runtime | undefined;
  /**
   * This is the first error that Postgres has logged during its start, or for the latest message.
   */
  #firstError: string | undefined;
  #diskFault: SystemError | undefined;
  #hasEnded = false;

  /**
   * Writes a new database into the folder. PGlite syncs none of it. That takes several hundred
   * megabytes, which only the end of a process gives back.
   */
  static async create(folder: string): Promise<void> {
    const child = fork(SELF, [folder]);
    let failure: PgliteFailure | undefined;
    child.on('message', ({ message, diskFault }: PgliteFailure) => {
      failure = new PgliteFailure(message, diskFault);
    });
    const [code, killedBy] = await once(child, 'close');
    if (failure) throw failure;
    if (code !== 0) throw new Error(`Making the database ended with ${killedBy ?? code}.`);
  }

  /** This is the other process's side of `create`. */
  static async createHere(folder: string): Promise<void> {
    try {
      await (await new Pglite(false).#start(folder)).close();
    } catch (error) {
      if (!(error instanceof PgliteFailure)) throw error;
      const { message, diskFault } = error;
      const fault = diskFault && { code: diskFault.code, message: diskFault.message };
      process.send?.({ message, diskFault: fault });
    }
  }

  /** Recovers from a crash first; when read-only, it does that in memory. */
  static async open(folder: string, { readOnly = false } = {}): Promise<Pglite> {
    // Without this file PGlite would make an empty database over the old one.
    if (!existsSync(join(folder, 'PG_VERSION'))) throw new PgliteFailure('PG_VERSION is missing');
    // The data folder has a lock of ours. Postgres would refuse its own if a power cut emptied it.
    if (!readOnly) rmSync(join(folder, 'postmaster.pid'), { force: true });
    return new Pglite(readOnly).#start(folder);
  }

  private constructor(isReadOnly: boolean) {
    this.isReadOnly = isReadOnly;
  }

  /** Gives the reply to one message of the wire protocol. */
  async send(message: Uint8Array): Promise<Buffer[]> {
    if (this.#hasEnded) throw new PgliteFailure('it has been stopped');
    this.#diskFault = this.#firstError = undefined;
    const reply: Buffer[] = [];
    // Each piece is copied, as its memory is used again. `execProtocolRaw` would keep every reply for good.
    const onRawData = (piece: Uint8Array): void => void reply.push(Buffer.from(piece));
    await this.#db.execProtocolRawStream(message, { onRawData }).catch((error: unknown) => {
      throw this.#failure(error);
    });
    // Postgres would go on, but reads fail too then, as they tidy the pages that they pass.
    if (this.#diskFault && this.#firstError) throw this.#failure(this.#diskFault);
    return reply;
  }

  async close(): Promise<void> {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    await this.#db.close();
  }

  /**
   * Stops Postgres without a shutdown, which would write. Its files are closed, or each failure
   * would leak them.
   */
  abandon(): void {
    this.#hasEnded = true;
    const { FS } = this.#runtime ?? {};
    for (const stream of FS?.streams ?? []) {
      try {
        if (stream?.nfd !== undefined) FS?.close(stream);
      } catch {
        // A disk that has failed may fail a close too, which frees the descriptor all the same.
      }
    }
  }

  async #start(folder: string): Promise<this> {
    const settings = {
      ...SETTINGS,
      fsync: !this.isReadOnly,
      default_transaction_read_only: this.isReadOnly,
    };
    const prepare = (runtime: Runtime): void => {
      this.#runtime = runtime;
      if (this.isReadOnly) mirror(runtime.FS, folder, PGlite.paths.PGDATA);
      else this.#hookDisk(runtime);
    };
    // An extension is the one way in before Postgres runs, and so before it recovers.
    const hooks: Extension = {
      name: 'tablecall',
      setup: async (_, options) => ({
        emscriptenOpts: { ...options, preRun: [...options.preRun, prepare] },
      }),
    };
    try {
      this.#db = await PGlite.create({
        dataDir: this.isReadOnly ? undefined : folder,
        extensions: { hooks },
        startParams: [
          ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
          ...Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]),
        ],
        onStderr: (line) => {
          this.#hear(line.replaceAll(`${PGlite.paths.PGDATA}/`, ''));
          return false;
        },
      });
    } catch (error) {
      // Before it has touched a file, as when memory is short, the folder is not to blame.
      throw this.#runtime ? this.#failure(error) : error;
    } finally {
      // Emscripten takes Postgres' exit status for that of this process.
      process.exitCode = undefined;
    }
    this.#stopAtGraveErrors(this.#db.Module as unknown as Runtime);
    return this;
  }

  /** PGlite's file layer ignores fsync, and takes an error whose code it does not know for success. */
  #hookDisk({ NODEFS }: Runtime): void {
    const { convertNodeCode } = NODEFS;
    NODEFS.convertNodeCode = (error) => {
      const errno = convertNodeCode(error);
      if (errno === undefined || isDiskFault(error)) this.#diskFault = error as SystemError;
      return errno ?? convertNodeCode({ code: 'EIO' });
    };
    NODEFS.stream_ops.fsync = ({ nfd }) => {
      // This turns Node's error into an errno, the only kind that reaches Postgres.
      if (nfd !== undefined) NODEFS.tryFSOperation(() => syncOpenFile(nfd));
      return 0;
    };
  }

  /** PGlite swallows a crash and goes on, and then spins for ever on a lock that was left held. */
  #stopAtGraveErrors(runtime: Runtime): void {
    const step = runtime._PostgresMainLoopOnce;
    runtime._PostgresMainLoopOnce = () => {
      try {
        step();
      } catch (error) {
        if ((error as { status?: number }).status !== QUERY_FAILED) {
          // PGlite's handler calls this first, and lets through what it throws.
          runtime.stackRestore = () => {
            throw error;
          };
        }
        throw error;
      }
    };
  }

  #hear(line: string): void {
    const [, code, message = ''] = LOGGED.exec(line) ?? [];
    this.#firstError ||= message || NO_CONTROL_FILE.exec(line)?.[1];
    if (isDamage({ code })) this.onDamage(message);
  }

  #failure(error: unknown): PgliteFailure {
    const failure = new PgliteFailure(
      this.#firstError ?? (error as Error).message ?? String(error),
      this.#diskFault,
    );
    this.abandon();
    process.exitCode = undefined;
    return failure;
  }
}

if (process.argv[1] === SELF) await Pglite.createHere(process.argv[2]!);
