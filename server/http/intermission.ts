import type { RequestHandler, Response } from 'express';
import { refuse } from '../protocol/refusals.ts';

/** During an Intermission the API answers nobody, so that the database can be replaced under it. */
export class Intermission {
  readonly #open = new Set<Response>();
  #isOn = false;

  get isOn(): boolean {
    return this.#isOn;
  }

  readonly gate: RequestHandler = (_, response, next) => {
    if (this.#isOn) refuse('unavailable');
    this.#open.add(response);
    response.once('close', () => this.#open.delete(response));
    next();
  };

  /** Cuts off every answer but `own`, because a change acknowledged from now on would be lost. */
  async during<Value>(own: Response, work: () => Promise<Value>): Promise<Value> {
    if (this.#isOn) refuse('unavailable');
    this.#isOn = true;
    for (const response of this.#open) if (response !== own) response.destroy();
    try {
      return await work();
    } finally {
      this.#isOn = false;
    }
  }
}
