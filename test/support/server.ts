import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { blankPglite, newDatabase } from './postgres.ts';
import { freePort, onExit, scratchFolder } from './scratch.ts';

export const CLI = 'dist/server/cli/main.js';

/** Optimizing the embedded database's code takes two CPU seconds, which no test's server earns back. */
const NODE_ARGS = ['--liftoff-only', CLI];

/** Whatever the tests' own environment says, a server keeps to its scratch data and this machine. */
export const ISOLATED = {
  HOST: '127.0.0.1',
  CARD_SYNC: 'off',
  PUBLIC_URL: '',
  DATABASE_URL: '',
  REDIS_URL: '',
};

/** A folder for the embedded database, or a database in the Postgres that the run provides. */
export async function newStorage() {
  const cluster = process.env.TEST_POSTGRES_URL;
  const DATA_DIR = scratchFolder();
  if (!cluster) cpSync(await blankPglite(), join(DATA_DIR, 'postgres'), { recursive: true });
  return { DATA_DIR, DATABASE_URL: cluster ? await newDatabase(cluster) : '' };
}

/** NODE_OPTIONS that run this module in a server before its own code. */
export function preloading(code: string) {
  const file = join(scratchFolder(), 'preload.mjs');
  writeFileSync(file, code);
  return `--import=${pathToFileURL(file)}`;
}

/** Runs a verb to its end. Gives the exit code and all that it printed, as `0: Wrote…`. */
export async function tablecall(settings, ...args: string[]) {
  const { DATA_DIR = '', DATABASE_URL = '', NODE_OPTIONS = process.env.NODE_OPTIONS } = settings;
  const env = { ...process.env, ...ISOLATED, DATA_DIR, DATABASE_URL, NODE_OPTIONS };
  const child = spawn(process.execPath, [...NODE_ARGS, ...args], { env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return `${(await once(child, 'close'))[0]}: ${output}`;
}

/** The built program in a process of its own, as users run it. */
export class TestServer {
  /** All it has printed since its last start. */
  output = '';
  env: Record<string, string>;
  #process: ChildProcess;
  #program: { command: string[]; cwd?: string };

  static async start(env = {}) {
    const storage =
      env.DATA_DIR || env.DATABASE_URL ? { DATA_DIR: scratchFolder() } : await newStorage();
    const server = new TestServer({ ...storage, PORT: `${await freePort()}`, ...env });
    await server.start();
    return server;
  }

  constructor(env, program = { command: [process.execPath, ...NODE_ARGS] }) {
    this.#program = program;
    this.env = { ...ISOLATED, ...env };
    onExit(() => this.#process?.kill('SIGKILL'));
  }

  get url() {
    return `http://127.0.0.1:${this.env.PORT}`;
  }

  get pid() {
    return this.#process.pid;
  }

  /** Rejects with what the program printed, if it ends instead of serving. */
  async start(verb = 'serve') {
    this.output = '';
    const { command, cwd } = this.#program;
    const [program, ...args] = [...command, verb];
    const child = spawn(program, args, { cwd, env: { ...process.env, ...this.env } });
    this.#process = child;
    await new Promise((resolve, reject) => {
      const read = (chunk) => {
        this.output += chunk;
        if (/"level":"error"/.test(chunk) && !this.env.TEST_EXPECTS_FAILURES)
          process.stderr.write(chunk);
        if (this.output.includes('Ctrl+C')) resolve();
      };
      child.stdout.setEncoding('utf8').on('data', read);
      child.stderr.setEncoding('utf8').on('data', read);
      child.on('close', (code) => reject(new Error(`Ended with ${code}: ${this.output}`)));
    });
    // A server that is left running must not keep the tests from ending.
    for (const handle of [child, child.stdout, child.stderr]) handle.unref();
  }

  /** Gives the exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const { exitCode, signalCode } = this.#process;
    if (exitCode !== null || signalCode) return exitCode;
    this.#process.ref();
    const ended = once(this.#process, 'exit');
    this.#process.kill(signal);
    return (await ended)[0];
  }

  kill() {
    return this.stop('SIGKILL');
  }
}

let shared: Promise<TestServer>;

/** One server for all the suites of a process. Tests keep apart by making their own Accounts. */
export const sharedServer = () => (shared ??= TestServer.start());
