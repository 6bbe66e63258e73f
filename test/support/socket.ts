import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import * as assert from 'uvu/assert';
import { withSummaries } from '../../server/tournament/view/summaries.ts';
import { FrameReader } from '../../server/protocol/frame-reader.ts';
import { FRAME } from '../../server/protocol/room-state.ts';
import { ViewBuilder } from '../../server/tournament/view/from-parts.ts';
import type { TestEvent } from './event.ts';

export const PATIENCE_MS = 90_000;

/** Waits until the condition gives something, and gives that. */
export async function until(condition, what = String(condition), everyMs = 10) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(everyMs)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Still waiting for ${what}`);
}

/** An open socket in a Tournament's room, and all that it has received. */
export class TestSocket {
  room;
  view;
  parts;
  frames: Uint8Array[] = [];
  reader = new FrameReader();
  messages: { type: string; message }[] = [];
  closeCode: number | undefined;
  #commands = 0;

  /** With null for a Subscription it is a plain socket, whose `view` is the version alone. */
  static async open(event: TestEvent, subscription: object | null = { field: true, desk: true }) {
    const body = subscription ? { subscription } : undefined;
    const reservation = await event.person.post(`${event.api}/socket`, body);
    const room = await new Client(event.person.server.url).consumeSeatReservation(reservation);
    const socket = new TestSocket(room, subscription === null);
    await until(() => socket.view && socket.latest('tick'));
    return socket;
  }

  constructor(room, isPlain = false) {
    this.room = room;
    room.reconnection.enabled = false;
    const builder = new ViewBuilder();
    if (isPlain) room.onStateChange(({ version }) => (this.view = { version }));
    room.onMessage(FRAME, (frame) => {
      this.frames.push(frame);
      const snapshot = this.reader.read(frame);
      [this.parts, this.view] = [snapshot.parts, builder.build(snapshot)];
    });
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

  /** Done once the room has answered with a frame. */
  async subscribe(subscription) {
    const { length } = this.frames;
    this.room.sendBytes('subscribe', Buffer.from(JSON.stringify(subscription)));
    await until(() => this.frames.length > length || this.closeCode);
  }

  reaches(version) {
    return until(() => this.view.version >= version);
  }

  async assertInStep(event: TestEvent) {
    const view = await event.view();
    await this.reaches(view.version);
    assert.equal(withSummaries(this.view), view);
    if (this.parts.desk)
      assert.equal({ ...this.parts.desk, version: view.version }, await event.read('/desk'));
  }

  async close() {
    if (this.closeCode === undefined) await this.room.leave();
  }
}
