import { tournamentApi } from '$lib/shared/api/client.ts';
import type { Loader } from '$lib/shared/ui/preload.ts';
import type { Parts, Subscription } from '$protocol/parts.ts';
import type { Snippet } from 'svelte';

/** Only the player's page asks for the field tab by tab. Every other page has it all along. */
export const showsField = ({ id }: { id: string | null }): boolean => id !== '/t/[id]';

/** A page that shows ranks from the start preloads this. */
export const withRankings: Loader<{ children: Snippet }> = () => import('./WithRankings.svelte');

export function partsPath(tournament: string, wanted: Subscription): string {
  const asked = Object.entries(wanted).filter(([, value]) => value && String(value));
  const query = asked.map(([key, value]) => `${key}=${value}`).join('&');
  return `${tournamentApi(tournament)}/parts${query && '?'}${query}`;
}

/** Keeps the latest tagged copy of each Part of the field, so that none is sent twice. */
export class HeldParts {
  readonly #byName = new Map<string, { tag: string }>();

  keep(parts: Parts): void {
    for (const [name, part] of Object.entries(parts))
      if (part.packed && part.tag) this.#byName.set(name, part);
  }

  get byTag(): Map<string, unknown> {
    return new Map([...this.#byName.values()].map((part) => [part.tag, part]));
  }
}
