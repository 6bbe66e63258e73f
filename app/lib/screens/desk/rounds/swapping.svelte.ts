import type { ParticipantId } from '$engine';
import { getTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import { Action } from '$lib/shared/ui/action.svelte.ts';
import { toast } from '$lib/shared/ui/toasts.svelte.ts';
import { getDesk } from '../desk.svelte.ts';

type Swap = 'swapInPreview' | 'swapInPools' | 'swapInRepair';

/** Two taps name two players, who then change places. */
export class Swapping {
  picked: ParticipantId | undefined = $state();
  readonly #live = getTournament();
  readonly #desk = getDesk();
  readonly #action = new Action();
  readonly #type: Swap;

  constructor(type: Swap) {
    this.#type = type;
  }

  readonly cancel = (): void => {
    this.picked = undefined;
  };

  readonly tap = (id: ParticipantId): Promise<void> =>
    this.#action.run(async () => {
      const first = this.picked;
      this.picked = first === undefined ? id : undefined;
      if (first !== undefined && first !== id) await this.#swap(first, id);
    });

  async #swap(first: ParticipantId, second: ParticipantId): Promise<void> {
    await this.#desk.send({ type: this.#type, participants: [first, second] });
    // A repair lists what has moved, and a toast would cover that.
    if (this.#type === 'swapInRepair') return;
    toast(m.desk_swapped({ first: this.#live.nameOf(first), second: this.#live.nameOf(second) }));
  }
}
