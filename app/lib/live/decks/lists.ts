import type { ParticipantId } from '$engine';
import { request, tournamentApi } from '$lib/shared/api/client.ts';
import { LISTS_AT_ONCE } from '$protocol/deck-checks.ts';
import type { CardList } from '$protocol/decks.ts';

/** Reads the lists of those among the Participants who have one. */
export async function readLists(
  tournament: string,
  participants: ParticipantId[],
): Promise<CardList[]> {
  const lists: CardList[] = [];
  for (let from = 0; from < participants.length; from += LISTS_AT_ONCE) {
    const some = participants.slice(from, from + LISTS_AT_ONCE).join();
    const path = `${tournamentApi(tournament)}/lists?participants=${some}`;
    lists.push(...(await request<CardList[]>('GET', path)));
  }
  return lists;
}
