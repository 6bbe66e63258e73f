import { request, RequestFailed } from '$lib/shared/api/client.ts';
import { pause } from '$lib/shared/api/pause.ts';

const NO_RIGHT = /^(not-found|sign-in-needed|account-locked|\w+-only)$/;

/** Holds an answer that no Tournament's socket carries, and reads it again while it is shown. */
export class Polled<Answer> {
  value: Answer;
  /** The latest read was refused, or got no answer. The value is then the last one known. */
  failure: 'refused' | 'unreachable' | undefined = $state();
  readonly #path: () => string | undefined;
  #latest = 0;

  /** Call this while a component is set up. Nothing is read while `path` gives none. */
  constructor(first: Answer, path: () => string | undefined, everyMs: number) {
    this.value = $state.raw(first);
    this.#path = path;
    const shownPath = $derived(path());
    $effect(() => {
      if (!shownPath) return;
      const shown = new AbortController();
      void this.#follow(everyMs, shown.signal);
      return () => shown.abort();
    });
  }

  /** Takes the answer to a change, which a read that is still on its way must not undo. */
  set(value: Answer): void {
    this.#latest++;
    this.value = value;
  }

  async read(): Promise<void> {
    const path = this.#path();
    if (!path) return;
    const turn = ++this.#latest;
    try {
      const value = await request<Answer>('GET', path);
      if (turn !== this.#latest) return;
      if (JSON.stringify(value) !== JSON.stringify(this.value)) this.value = value;
      this.failure = undefined;
    } catch (failure) {
      const isRefused =
        failure instanceof RequestFailed && NO_RIGHT.test(failure.refusal?.code ?? '');
      if (turn === this.#latest) this.failure = isRefused ? 'refused' : 'unreachable';
    }
  }

  async #follow(everyMs: number, shown: AbortSignal): Promise<void> {
    // The effect must not come to depend on what a read looks at.
    await Promise.resolve();
    while (!shown.aborted) {
      if (!document.hidden) await this.read();
      await pause(everyMs, shown);
    }
  }
}
