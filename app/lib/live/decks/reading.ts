import type { ParticipantDeck, RegisteredDeck, RegisteredDecks } from '$protocol/decks.ts';
import { registeredApi } from '$lib/shared/decks/paths.ts';

export type Get = <Answer>(path: string) => Promise<Answer>;

/** Reads the decks that the viewer may see, and their own deck with its cards. */
export async function readDecks(
  get: Get,
  tournament: string,
): Promise<{ decks: RegisteredDeck[]; own: ParticipantDeck | null }> {
  const { decks, participant } = await get<RegisteredDecks>(registeredApi(tournament));
  if (!participant) return { decks, own: null };
  return { decks, own: await get<ParticipantDeck>(registeredApi(tournament, participant)) };
}
