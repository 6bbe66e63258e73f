import type { ParticipantDeck, RegisteredDeck, RegisteredDecks } from '$protocol/decks.ts';
import { registeredApi } from '$lib/shared/decks/paths.ts';

export type Get = <Answer>(path: string) => Promise<Answer>;

export const phaseIn = ({ searchParams }: URL): number | undefined =>
  searchParams.has('phase') ? Number(searchParams.get('phase')) : undefined;

/** Reads the decks that the viewer may see, and their own deck with its cards. */
export async function readDecks(
  get: Get,
  tournament: string,
  asked?: number,
): Promise<{ phase: number; decks: RegisteredDeck[]; own: ParticipantDeck | null }> {
  const { phase, decks, participant } = await get<RegisteredDecks>(
    registeredApi(tournament, undefined, asked),
  );
  if (!participant) return { phase, decks, own: null };
  return {
    phase,
    decks,
    own: await get<ParticipantDeck>(registeredApi(tournament, participant, phase)),
  };
}
