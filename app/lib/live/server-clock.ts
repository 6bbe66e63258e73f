import { browser } from '$app/environment';
import { createSubscriber } from 'svelte/reactivity';

const SAMPLES = 3;
const REDRAW_MS = 200;

/**
 * Keeps the server's time as an offset from the system clock. That clock may be wrong, but unlike
 * `performance.now()` it runs on while the device sleeps.
 */
export class ServerClock {
  #offsets: number[] = [];

  readonly #subscribe = createSubscriber((update) => {
    const timer = setInterval(update, REDRAW_MS);
    return () => clearInterval(timer);
  });

  constructor(serverTime: number) {
    this.reset(serverTime);
  }

  reset(serverTime: number): void {
    this.#offsets = [serverTime - Date.now()];
  }

  sample(serverTime: number): void {
    this.#offsets = [serverTime - Date.now(), ...this.#offsets].slice(0, SAMPLES);
  }

  /**
   * The time is reactive. A tick can be late but never early, so the largest offset is the truest.
   */
  get now(): number {
    if (browser) this.#subscribe();
    return Date.now() + Math.max(...this.#offsets);
  }
}
