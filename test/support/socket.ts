import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import * as assert from 'uvu/assert';
import { withSummaries } from '../../server/tournament/view/summaries.ts';
import { ViewReader } from '../../server/protocol/view-reader.ts';
import type { TestEvent } from './event.ts';

const PATIENCE_MS = 90_000;

/** Waits until the condition gives something, and gives that. */
export async function until(condition, what = String(condition)) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(10)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Still waiting for ${what}`);
}

/** An open socket in a Tournament's room, and all that it has received. */
export class TestSocket {
  room;
  view;
  messages: { type: string; message }[] = [];
  closeCode: number | undefined;
  #commands = 0;

  static async open(event: TestEvent) {
    const reservation = await event.person.post(`${event.api}/socket`);
    const room = await new Client(event.person.server.url).consumeSeatReservation(reservation);
    const socket = new TestSocket(room);
    await until(() => socket.view && socket.latest('tick'));
    return socket;
  }

  constructor(room) {
    this.room = room;
    room.reconnection.enabled = false;
    const reader = new ViewReader();
    room.onStateChange((state) => (this.view = reader.read(state)));
    room.onMessage('*', (type, message) => this.messages.push({ type, message }));
    room.onLeave((code) => (this.closeCode = code));
  }

  latest(type) {
    return this.messages.findLast((received) => received.type === type)?.message;
  }

  /** Gives the room's answer. */
  send(command) {
    const id = command.id ?? `socket-command-${this.room.sessionId}-${++this.#commands}`;
    const from = this.messages.length;
    this.room.send('command', { ...command, id });
    const isAnswer = ({ type, message }) => type === 'answer' && message.id === id;
    return until(() => this.messages.slice(from).find(isAnswer)?.message);
  }

  reaches(version) {
    return until(() => this.view.version >= version);
  }

  async assertInStep(event: TestEvent) {
    const view = await event.view();
    await this.reaches(view.version);
    assert.equal(withSummaries(this.view), view);
  }

  async close() {
    if (this.closeCode === undefined) await this.room.leave();
  }
}
