import { readFileSync } from 'node:fs';
import type { TestEvent } from '../../support/event.ts';
import type { Person } from '../../support/person.ts';
import type { TestServer } from '../../support/server.ts';
import type { Shape } from './shapes.ts';
import type { Job, Sheet } from './sheet.ts';

/** Milliseconds from any beginning. */
export type Clock = (server: TestServer) => number;

export const wallClock: Clock = () => performance.now();

/** The time that the server's main thread has had a core, which other load leaves alone. Linux only. */
export const cpuClock: Clock = ({ pid }) =>
  Number(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;

/** One shape's Tournament on a server, and the way its figures get onto the sheet. */
export class Trial {
  shape: Shape;
  sheet: Sheet;
  clock: Clock;
  turns: number;
  server: TestServer;
  /** As its Owner. */
  event: TestEvent;
  /** An Account with no part in it. */
  other: Person;

  constructor(parts: Partial<Trial>) {
    Object.assign(this, parts);
  }

  async time(label: string, job: Job, work, server = this.server) {
    const start = this.clock(server);
    const value = await work();
    this.sheet.add(label, this.shape, this.clock(server) - start, job);
    return value;
  }

  /** Times a command that concerns one table, one Participant or one setting. */
  one(command, { as = this.event, note = '', job = 'one' as Job } = {}) {
    return this.time(command.type + (note && `, ${note}`), job, () => as.send(command));
  }

  /** Times a command that concerns everybody. */
  field(command, options = {}) {
    return this.one(command, { ...options, job: 'field' });
  }

  async repeat(work, turns = this.turns) {
    for (let turn = 0; turn < turns; turn++) await work(turn);
  }

  /** Makes a change, so that what is read next cannot come from a cache. */
  touch() {
    return this.event.send({ type: 'announce', text: null });
  }
}
