import { failureText, RequestFailed } from '$lib/api/client.ts';
import { toast } from './toasts.svelte.ts';

/** Runs one piece of work at a time for a control, and tells the user when it fails. */
export class Action {
  busy = $state(false);
  readonly #tell: (text: string) => void;

  constructor(tell = (text: string): void => toast(text, 'bad')) {
    this.#tell = tell;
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
