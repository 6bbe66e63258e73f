import { failureText } from '$lib/shared/api/client.ts';
import { m } from '$lib/paraglide/messages.js';
import { toast } from '$lib/shared/ui/toasts.svelte.ts';

interface Place {
  tournament: string;
  round: number;
  table: number;
}

interface Failure extends Place {
  key: number;
  /** `text` is the Result in words. */
  text: string;
  problem: string;
}

/**
 * A toast is soon replaced, so each failure stays here until it is put away or its table is saved.
 */
let failures: Failure[] = $state.raw([]);
let keys = 0;
let latest: Promise<unknown> | undefined;

const askFirst = (event: Event): void => event.preventDefault();

/**
 * Saves Results one after another. A command is repeated for a while, also after its dialog has
 * closed, and must not overtake its own correction. Meanwhile the browser asks before it leaves.
 */
export async function inTurn(save: () => Promise<unknown>): Promise<void> {
  const saving = (latest = Promise.allSettled([latest]).then(save));
  addEventListener('beforeunload', askFirst);
  try {
    await saving;
  } finally {
    if (latest === saving) removeEventListener('beforeunload', askFirst);
  }
}

export const notSavedIn = (tournament: string): Failure[] =>
  failures.filter((failure) => failure.tournament === tournament);

export function forgetFailure({ tournament, round, table }: Place): void {
  failures = failures.filter(
    (other) => other.tournament !== tournament || other.round !== round || other.table !== table,
  );
}

export function tellNotSaved(place: Place, text: string, failure: unknown): void {
  const problem = failureText(failure);
  forgetFailure(place);
  failures = [...failures, { ...place, key: ++keys, text, problem }];
  toast(m.floor_table_not_saved({ table: place.table, text, problem }), 'bad');
}
