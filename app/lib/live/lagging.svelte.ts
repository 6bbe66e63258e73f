import type { TournamentRecord } from '$engine';
import { recordOf, roundInPlay } from '$protocol/progress.ts';
import type { TournamentView } from '$protocol/view.ts';

/** A smaller field is ranked faster than a phone draws a frame. */
const LARGE_FIELD = 500;
const LAG_MS = 250;

/** Only within a Round in play: what stands at its end is read out and printed. */
const mayLag = (known: TournamentView, view: TournamentView): boolean =>
  view.participants.length >= LARGE_FIELD &&
  view.participants === known.participants &&
  view.rounds.length === known.rounds.length &&
  roundInPlay(view) !== undefined;

/**
 * What the engine makes of all Results. In a hall they come by the dozen a second, so while it is on
 * show it follows a moment later: once for all that came, in a task of its own.
 */
export class Lagging<Value> {
  readonly #work: (record: TournamentRecord) => Value;
  #known: { view: TournamentView; value: Value } | undefined;
  #asked: TournamentView | undefined;
  #isWaiting = false;
  #renewals = $state(0);

  constructor(work: (record: TournamentRecord) => Value) {
    this.#work = work;
  }

  /** To be told of each change: a value that nothing showed since the last one is not kept. */
  expectChange(): void {
    if (!this.#asked) this.#known = undefined;
    this.#asked = undefined;
  }

  /** Reactive. */
  of(view: TournamentView): Value {
    void this.#renewals;
    this.#asked = view;
    if (this.#known?.view === view) return this.#known.value;
    if (!this.#known || !mayLag(this.#known.view, view)) return this.#workOut(view);
    if (!this.#isWaiting) setTimeout(() => this.#renew(), LAG_MS);
    this.#isWaiting = true;
    return this.#known.value;
  }

  #workOut(view: TournamentView): Value {
    this.#known = { view, value: this.#work(recordOf(view)) };
    return this.#known.value;
  }

  #renew(): void {
    this.#isWaiting = false;
    if (this.#asked) this.#workOut(this.#asked);
    setTimeout(() => this.#renewals++);
  }
}
