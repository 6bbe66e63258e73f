import { standings, type Standing, type TournamentRecord } from '$engine';

/** Standings, and the record that they are of. */
export interface Ranked {
  record: TournamentRecord;
  rows: Standing[];
}

/** A smaller field is ranked faster than a phone draws a frame. */
const LARGE_FIELD = 500;
const LAG_MS = 250;

const rank = (record: TournamentRecord): Ranked => ({ record, rows: standings(record) });

/**
 * In a hall, Results come by the dozen a second. Standings that are on show then follow a moment
 * later, once for all that came, and in a task of their own so that a phone keeps scrolling.
 */
export class Ranker {
  #ranked: Ranked | undefined;
  #asked: TournamentRecord | undefined;
  #isWaiting = false;
  #renewals = $state(0);

  /** To be told of each change: standings that nothing showed since the last one are not kept. */
  expectChange(): void {
    if (!this.#asked) this.#ranked = undefined;
    this.#asked = undefined;
  }

  /** Reactive. Only those of a Round in play may lag: all others are read out or printed. */
  of(record: TournamentRecord, isInPlay: boolean): Ranked {
    void this.#renewals;
    this.#asked = record;
    const known = this.#ranked;
    if (known?.record === record) return known;
    const { participants } = record;
    const mayLag = isInPlay && participants.length >= LARGE_FIELD;
    if (!mayLag || known?.record.participants !== participants)
      return (this.#ranked = rank(record));

    if (!this.#isWaiting) setTimeout(() => this.#renew(), LAG_MS);
    this.#isWaiting = true;
    return known;
  }

  #renew(): void {
    this.#isWaiting = false;
    this.#ranked = this.#asked && rank(this.#asked);
    setTimeout(() => this.#renewals++);
  }
}
