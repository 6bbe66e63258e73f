import { failureText, RequestFailed } from '$lib/shared/api/client.ts';
import { onDestroy } from 'svelte';
import { toast } from './toasts.svelte.ts';

const tellAnywhere = (text: string): void => toast(text, 'bad');

/** Runs one piece of work at a time for a control, and tells the user when it fails. */
export class Action {
  busy = $state(false);
  #tell = tellAnywhere;

  /** A failure is a toast, unless it can be told in a place that is still on show. */
  constructor(tellInPlace?: (text: string) => void) {
    if (!tellInPlace) return;
    this.#tell = tellInPlace;
    onDestroy(() => (this.#tell = tellAnywhere));
  }

  async run(work: () => unknown): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await work();
    } catch (failure) {
      if (!(failure instanceof RequestFailed)) reportError(failure);
      this.#tell(failureText(failure));
    } finally {
      this.busy = false;
    }
  }
}
