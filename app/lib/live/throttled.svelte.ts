import type { TournamentRecord } from '$engine';
import { recordOf } from '$view/record.ts';
import { roundInPlay } from '$view/progress.ts';
import type { TournamentView } from '$protocol/view.ts';
import { derivations, type Derivation, type ValueOf } from './derivations.ts';

/** A field smaller than this is ranked faster than a phone draws a frame. */
const LARGE_FIELD = 500;
const THROTTLE_MS = 250;
/** On bad Wi-Fi the worker's script may never come, and the page does the work itself. */
const WORKER_MS = 1_500;

/**
 * A value may lag only within a Round in play, because what stands at its end is read out and
 * printed.
 */
const mayWait = (known: TournamentView, view: TournamentView): boolean =>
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
 * Holds a value that the engine derives from all Results. In a hall they come by the dozen a
 * second, so a value on show follows a moment later: once for all that came, and in a worker.
 */
export class Throttled<Name extends Derivation> {
  readonly #name: Name;
  #known: Known<ValueOf<Name>> | undefined;
  #asked: TournamentView | undefined;
  #isWaiting = false;
  /** A prepared value waits this long for what is about to show it. */
  #keptUntil = 0;
  #renewals = $state(0);

  constructor(name: Name) {
    this.#name = name;
  }

  /** Call this on each change. A value that nothing has shown since the last change is not kept. */
  expectChange(): void {
    if (!this.#asked && Date.now() > this.#keptUntil) this.#known = undefined;
    this.#asked = undefined;
  }

  /** Returns the value for a view, and is reactive. */
  of(view: TournamentView): Known<ValueOf<Name>> {
    void this.#renewals;
    this.#asked = view;
    if (this.#known?.view === view) return this.#known;
    if (!this.#known || !mayWait(this.#known.view, view)) return this.#know(view);
    if (!this.#isWaiting) setTimeout(() => this.#renew(), THROTTLE_MS);
    this.#isWaiting = true;
    return this.#known;
  }

  #know(view: TournamentView, given?: ValueOf<Name>): Known<ValueOf<Name>> {
    const record = recordOf(view);
    const value = given ?? (derivations[this.#name](record) as ValueOf<Name>);
    return (this.#known = { view, record, value });
  }

  /** Works the value out in the worker, so that `of` has it when it is next asked. */
  async prepare(view: TournamentView): Promise<void> {
    const before = this.#known;
    if (view === before?.view) return;
    const value = await new Promise<ValueOf<Name> | undefined>((resolve) => {
      setTimeout(resolve, WORKER_MS);
      import('./in-worker.ts')
        .then(({ inWorker }) => inWorker(this.#name, recordOf(view)))
        .then(resolve, () => resolve(undefined));
    });
    // What was worked out at once meanwhile is newer.
    if (this.#known && this.#known !== before) return;
    this.#know(view, value);
    this.#keptUntil = Date.now() + WORKER_MS;
  }

  async #renew(): Promise<void> {
    if (this.#asked) await this.prepare(this.#asked);
    this.#isWaiting = false;
    setTimeout(() => this.#renewals++);
  }
}
