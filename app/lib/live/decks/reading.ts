import type { ParticipantDeck, RegisteredDeck, RegisteredDecks } from '$protocol/decks.ts';
import { registeredApi } from '$lib/shared/decks/paths.ts';
import { queryOf } from '$lib/shared/api/query.ts';
import { isHttpError, redirect } from '@sveltejs/kit';

export type Get = <Answer>(path: string) => Promise<Answer>;

/** Loads the Phase that an address names. One that the plan lacks leads to the Phase in play. */
export async function inPhaseOf<Decks>(
  { pathname, searchParams }: URL,
  load: (phase?: number) => Promise<Decks>,
): Promise<Decks> {
  if (!searchParams.has('phase')) return load();
  return load(Number(searchParams.get('phase'))).catch((failure: unknown) => {
    if (!isHttpError(failure) || failure.body.details?.field !== 'phase') throw failure;
    redirect(307, pathname + queryOf({ ...Object.fromEntries(searchParams), phase: undefined }));
  });
}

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
