import type { ParticipantId } from '$engine';
import { Action } from '$lib/shared/ui/action.svelte.ts';

/** Two taps name two players, who then change places. */
export class Swapping {
  picked: ParticipantId | undefined = $state();
  readonly #action = new Action();
  readonly #swap: (pair: [ParticipantId, ParticipantId]) => Promise<unknown>;

  constructor(swap: (pair: [ParticipantId, ParticipantId]) => Promise<unknown>) {
    this.#swap = swap;
  }

  readonly cancel = (): void => {
    this.picked = undefined;
  };

  readonly tap = (id: ParticipantId): Promise<void> =>
    this.#action.run(async () => {
      const first = this.picked;
      this.picked = first === undefined ? id : undefined;
      if (first !== undefined && first !== id) await this.#swap([first, id]);
    });
}
