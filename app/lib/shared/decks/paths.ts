import { tournamentApi } from '$lib/shared/api/client.ts';

export const deckApi = (id: string): string => `/api/decks/${encodeURIComponent(id)}`;

export const registeredApi = (tournament: string, participant?: string): string =>
  `${tournamentApi(tournament)}/decks${participant ? `/${encodeURIComponent(participant)}` : ''}`;
