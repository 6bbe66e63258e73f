import type { ParticipantId } from '$engine';
import type { LiveTournament } from '$lib/live/tournament.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import type { ParticipantView } from '$protocol/view.ts';

/** Holds the order of the desk's list. Only an event with the Judges' tools offers a choice. */
export class Sorting {
  readonly #live: LiveTournament;
  by = $state<'name' | 'points'>('name');

  readonly isOffered = $derived.by(
    () => this.#live.view.settings.judging && this.#live.view.rounds.length > 0,
  );
  readonly isByPoints = $derived(this.isOffered && this.by === 'points');
  readonly #rows = $derived.by(
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- replaced whole, never changed
    () => new Map(this.isOffered ? this.#live.standings.map((row) => [row.id, row]) : []),
  );

  constructor(live: LiveTournament) {
    this.#live = live;
  }

  /** Those with equal points are in the order of the standings. */
  sorted(byName: ParticipantView[]): ParticipantView[] {
    if (!this.isByPoints) return byName;
    const rankOf = ({ id }: ParticipantView): number => this.#rows.get(id)?.rank ?? byName.length;
    const pointsOf = ({ id }: ParticipantView): number => this.#rows.get(id)?.points ?? 0;
    return byName.toSorted((a, b) => pointsOf(b) - pointsOf(a) || rankOf(a) - rankOf(b));
  }

  readonly pointsText = (id: ParticipantId): string => {
    const row = this.#rows.get(id);
    return row ? m.points_n(row) : '';
  };
}
