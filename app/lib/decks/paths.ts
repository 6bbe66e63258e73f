import { tournamentApi } from '$lib/api/client.ts';

/** What a `load` that reads decks depends on, so that a change reloads nothing else. */
export const DECKS = 'app:decks';

export const deckApi = (id: string): string => `/api/decks/${encodeURIComponent(id)}`;

export const registeredApi = (tournament: string, participant?: string): string =>
  `${tournamentApi(tournament)}/decks${participant ? `/${encodeURIComponent(participant)}` : ''}`;
