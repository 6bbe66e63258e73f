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
  return response?.ok ? ((await response.json()) as WayIn) : null;
}

/** Keeps what `loadWayIn` gave up to date while the calling component is shown. */
export function followWayIn(tournament: string, first: WayIn | null): () => WayIn | null {
  const polled = new Polled(first, () => (first ? pathOf(tournament) : undefined), READ_EVERY_MS);
  return () => (polled.failure === 'refused' ? null : polled.value);
}
