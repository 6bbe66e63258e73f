import { tournamentApi } from '$lib/shared/api/client.ts';
import { Polled } from '$lib/shared/venue/polled.svelte.ts';
import type { WayIn } from '$protocol/venues.ts';

const READ_EVERY_MS = 5_000;

const pathOf = (tournament: string): string => `${tournamentApi(tournament)}/way-in`;

/** Gives null to all but Organizers and the holders of the venue screen's own link. */
export async function loadWayIn(
  fetch: typeof globalThis.fetch,
  tournament: string,
): Promise<WayIn | null> {
  const response = await fetch(pathOf(tournament)).catch(() => undefined);
  // A refusal is read too, since a body that nobody reads keeps its connection busy.
  const answer: unknown = await response?.json().catch(() => null);
  return response?.ok ? (answer as WayIn | null) : null;
}

/** Keeps the way in up to date while the calling component is shown, until it is refused. */
export function followWayIn(tournament: string, first: WayIn | null): () => WayIn | null {
  let isRefused = $state(false);
  const polled = new Polled(
    first,
    () => (isRefused ? undefined : pathOf(tournament)),
    READ_EVERY_MS,
  );
  $effect(() => {
    if (polled.failure === 'refused') isRefused = true;
  });
  return () => (isRefused ? null : polled.value);
}
