import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { keep, recall } from '$lib/shared/storage.ts';
import { onMount } from 'svelte';

/** Holds the Participant whom this device follows, read-only. */
export class Following {
  readonly #live: LiveTournament;
  readonly #key: string;
  #chosen: ParticipantId | undefined = $state();

  constructor(live: LiveTournament) {
    this.#live = live;
    this.#key = `following:${live.id}`;
    onMount(() => void (this.#chosen = recall(this.#key)));
    $effect(() => (this.#chosen ? live.subscribe({ follow: this.#chosen }) : undefined));
  }

  get participant(): ParticipantId | null {
    return this.#live.player?.id === this.#chosen ? (this.#chosen ?? null) : null;
  }

  /** Tells whether the first socket has yet to bring the Participant who is followed. */
  get isAwaited(): boolean {
    return Boolean(this.#chosen) && !this.#live.player && this.#live.connection === 'connecting';
  }

  set participant(id: ParticipantId | null) {
    this.#chosen = id ?? undefined;
    keep(this.#key, this.#chosen);
  }
}
