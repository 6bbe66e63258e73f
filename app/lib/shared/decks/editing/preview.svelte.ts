import { failureText, request } from '$lib/shared/api/client.ts';
import type { DeckSheet, Trial } from '$protocol/decks.ts';

const TYPING_PAUSE_MS = 350;

/** Has the server read a list while it is typed. Create it while a component is being set up. */
export class Preview {
  sheet = $state.raw<DeckSheet>();
  problem = $state('');

  constructor(trial: () => Trial | undefined) {
    $effect(() => {
      const body = trial();
      if (!body?.list.trim()) return this.#show(undefined);
      let isLatest = true;
      const timer = setTimeout(() => {
        request<DeckSheet>('POST', '/api/decks/check', body).then(
          (sheet) => isLatest && this.#show(sheet),
          (failure: unknown) => isLatest && this.#show(undefined, failureText(failure)),
        );
      }, TYPING_PAUSE_MS);
      return () => {
        isLatest = false;
        clearTimeout(timer);
      };
    });
  }

  #show(sheet: DeckSheet | undefined, problem = ''): void {
    this.sheet = sheet;
    this.problem = problem;
  }
}
