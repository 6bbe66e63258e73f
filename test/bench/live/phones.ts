import { forAll } from './client.ts';
import type { Recorder } from './recorder.ts';

/** Holds one socket for each Participant, for Tablecall and the baseline alike. */
export abstract class Phones {
  readonly ids: string[];
  readonly phones = new Map<string, Recorder>();

  constructor(ids: string[]) {
    this.ids = ids;
  }

  abstract connect(id: string, options: { isWatching: boolean; tape: boolean }): Promise<Recorder>;

  /** The `watchers` are on the standings, and the `taped` keep what arrives. */
  async join({ watchers = new Set(), taped = new Set() } = {}) {
    await forAll(this.ids, async (id) => {
      const options = { isWatching: watchers.has(id), tape: taped.has(id) };
      this.phones.set(id, await this.connect(id, options));
    });
  }

  leave(ids = this.ids) {
    for (const id of ids) {
      this.phones.get(id)?.socket.terminate();
      this.phones.delete(id);
    }
  }
}
