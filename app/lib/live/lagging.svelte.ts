import type { TournamentRecord } from '$engine';
import { recordOf, roundInPlay } from '$protocol/progress.ts';
import type { TournamentView } from '$protocol/view.ts';
import { reckonings, type Reckoning, type ValueOf } from './reckonings.ts';

/** A smaller field is ranked faster than a phone draws a frame. */
const LARGE_FIELD = 500;
const LAG_MS = 250;
/** On bad Wi-Fi the worker's script may never come, and the page does the work itself. */
const WORKER_MS = 1_500;

/** Only within a Round in play: what stands at its end is read out and printed. */
const mayLag = (known: TournamentView, view: TournamentView): boolean =>
  view.participants.length >= LARGE_FIELD &&
  view.participants === known.participants &&
  view.rounds.length === known.rounds.length &&
  roundInPlay(view) !== undefined;

interface Known<Value> {
  view: TournamentView;
  record: TournamentRecord;
  value: Value;
}

/**
 * What the engine makes of all Results. In a hall they come by the dozen a second, so while it is on
 * show it follows a moment later: once for all that came, and in a worker.
 */
export class Lagging<Name extends Reckoning> {
  readonly #name: Name;
  #known: Known<ValueOf<Name>> | undefined;
  #asked: TournamentView | undefined;
  #isWaiting = false;
  #renewals = $state(0);

  constructor(name: Name) {
    this.#name = name;
  }

  /** To be told of each change: a value that nothing showed since the last one is not kept. */
  expectChange(): void {
    if (!this.#asked) this.#known = undefined;
    this.#asked = undefined;
  }

  /** Reactive. */
  of(view: TournamentView): Known<ValueOf<Name>> {
    void this.#renewals;
    this.#asked = view;
    if (this.#known?.view === view) return this.#known;
    if (!this.#known || !mayLag(this.#known.view, view)) return this.#know(view);
    if (!this.#isWaiting) setTimeout(() => this.#renew(), LAG_MS);
    this.#isWaiting = true;
    return this.#known;
  }

  #know(view: TournamentView, given?: ValueOf<Name>): Known<ValueOf<Name>> {
    const record = recordOf(view);
    const value = given ?? (reckonings[this.#name](record) as ValueOf<Name>);
    return (this.#known = { view, record, value });
  }

  async #renew(): Promise<void> {
    const [view, before] = [this.#asked, this.#known];
    if (view && view !== before?.view) {
      const value = await new Promise<ValueOf<Name> | undefined>((resolve) => {
        setTimeout(resolve, WORKER_MS);
        import('./aside.ts')
          .then(({ reckonAside }) => reckonAside(this.#name, recordOf(view)))
          .then(resolve, () => resolve(undefined));
      });
      // What was worked out at once meanwhile is newer.
      if (this.#known === before) this.#know(view, value);
    }
    this.#isWaiting = false;
    setTimeout(() => this.#renewals++);
  }
}
