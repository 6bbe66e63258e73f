import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { onMount } from 'svelte';

/** The name that this device follows, read-only. */
export class Following {
  readonly #live: LiveTournament;
  readonly #storageKey: string;
  #chosen: ParticipantId | null = $state(null);

  constructor(live: LiveTournament) {
    this.#live = live;
    this.#storageKey = `following:${live.id}`;
    onMount(() =>
      this.#withStorage((storage) => (this.#chosen = storage.getItem(this.#storageKey))),
    );
  }

  get participant(): ParticipantId | null {
    return this.#chosen && this.#live.names.has(this.#chosen) ? this.#chosen : null;
  }

  set participant(id: ParticipantId | null) {
    this.#chosen = id;
    this.#withStorage((storage) =>
      id ? storage.setItem(this.#storageKey, id) : storage.removeItem(this.#storageKey),
    );
  }

  #withStorage(use: (storage: Storage) => void): void {
    try {
      use(localStorage);
    } catch {
      // A browser that blocks storage follows the name until the page closes.
    }
  }
}
