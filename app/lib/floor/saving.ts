import { failureText } from '$lib/api/client.ts';
import { m } from '$lib/paraglide/messages.js';
import { toast } from '$lib/ui/toasts.svelte.ts';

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

export const tellNotSaved = (table: number, failure: unknown): void =>
  toast(`${m.floor_table_not_saved({ table })} ${failureText(failure)}`, 'bad');
