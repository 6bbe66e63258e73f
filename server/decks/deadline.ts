import type { Queries } from '../store/connection.ts';
import { loadTournament } from '../store/snapshots.ts';
import { arePastDue } from '../tournament/view/lists.ts';

/**
 * No command marks a deadline's passing. So the first save after it fixes the deck's copy, as the
 * start of Round 1 would have, before the copy can follow that save.
 */
export async function fixOverdueCopies(sql: Queries, deckId: string): Promise<void> {
  const following = await sql<{ id: string; phase: number }[]>`
    select tournament_id as id, phase from registered_decks where deck_id = ${deckId} and not pinned`;
  for (const { id, phase } of following) {
    const settings = (await loadTournament(sql, id))?.view.settings;
    if (!settings || !arePastDue(settings, Date.now(), phase)) continue;
    await sql`
      with copy as (
        update registered_decks set pinned = true
        where tournament_id = ${id} and deck_id = ${deckId} and phase = ${phase}
        returning deck_id, deck_version
      )
      insert into deck_checkpoints (deck_id, version, name)
      select deck_id, deck_version, ${settings.name} from copy`;
  }
}
