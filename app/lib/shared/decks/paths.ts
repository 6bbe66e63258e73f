import { tournamentApi } from '$lib/shared/api/client.ts';
import { queryOf } from '$lib/shared/api/query.ts';
import type { Settings } from '$protocol/settings.ts';
import { deckPhases } from '$view/deck-phases.ts';

export const deckApi = (id: string): string => `/api/decks/${encodeURIComponent(id)}`;

/** Returns the query of a page of decks. It names the Phase only where there is a choice. */
export const phaseQuery = (settings: Settings, phase: number, show?: string): string =>
  queryOf({ show, phase: deckPhases(settings).length > 1 ? String(phase) : undefined });

export function registeredApi(tournament: string, participant?: string, phase?: number): string {
  const own = participant ? `/${encodeURIComponent(participant)}` : '';
  return `${tournamentApi(tournament)}/decks${own}${queryOf({ phase: phase?.toString() })}`;
}
