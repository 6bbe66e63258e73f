import { setTimeout as sleep } from 'node:timers/promises';
import * as assert from 'uvu/assert';
import type { TestEvent } from './event.ts';
import { until } from './socket.ts';

/** Senders who each add one Guest after another, and repeat a command until it is acknowledged. */
export class Load {
  acknowledged: string[] = [];
  /** The codes of the refusals that they met. */
  refusals = new Set<string>();
  #event: TestEvent;
  #senders: Promise<void>[];
  #stopped = false;

  constructor(event: TestEvent, senders = 6) {
    this.#event = event;
    this.#senders = Array.from({ length: senders }, (_, sender) => this.#send(sender));
  }

  async #send(sender) {
    for (let i = 0; !this.#stopped; i++) {
      const name = `${sender}-${i}`;
      const command = { type: 'addGuests', id: name, names: [name] };
      for (;;) {
        const answer = await this.#event.attempt(command).catch(() => undefined);
        if (answer?.status === 200) break;
        if (answer?.body) this.refusals.add(answer.body.code);
        await sleep(50);
      }
      this.acknowledged.push(name);
    }
  }

  /** Gives the ms it took for this many more to be acknowledged. */
  async advance(count = 30) {
    const [start, goal] = [performance.now(), this.acknowledged.length + count];
    await until(() => this.acknowledged.length >= goal, `progress (${[...this.refusals]})`);
    return performance.now() - start;
  }

  /** An acknowledged command is never repeated, so a lost one would be missing here. */
  async assertEachOnce() {
    this.#stopped = true;
    await Promise.all(this.#senders);
    const { participants } = await this.#event.view();
    assert.equal(participants.map(({ name }) => name).sort(), this.acknowledged.toSorted());
  }
}
