// Fits tables that an Organizer has made by hand into a schedule or a bracket.
import { listedIn, type ParticipantId } from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import { naming } from '../decision.ts';
import type { Tournament } from '../state.ts';
import type { Tables } from '../stored.ts';
import type { Proposal } from './events.ts';
import { requireExactly } from './pairing.ts';

/** A Match must not join two brackets or two groups, which could then not be told apart. */
export function requireOnePool(
  tournament: Tournament,
  { phase, opening }: Proposal,
  { matches }: Tables,
): void {
  const pools = (opening ?? tournament.view.openings[phase])?.pools ?? [];
  const poolOf = new Map(pools.flatMap((ids, index) => ids.map((id) => [id, index])));
  for (const { seats } of pools.length > 1 ? matches : []) {
    const stranger = seats.find((id) => poolOf.get(id) !== poolOf.get(seats[0]!));
    if (stranger) refuse('other-pool', naming(tournament, stranger));
  }
}

/**
 * Refuses tables that do not seat exactly those who are `due`. Where the bracket has sides, each
 * Match gets the slot of one of its players.
 */
export function fitted<Match extends Tables['matches'][number]>(
  tournament: Tournament,
  due: Proposal,
  { matches, byes }: { matches: Match[]; byes: ParticipantId[] },
): Match[] {
  requireExactly(tournament, { matches, byes }, listedIn(due));
  requireOnePool(tournament, due, { matches, byes });
  if (due.matches.every(({ slot }) => slot === undefined)) return matches;
  const free = new Set(due.matches);
  const homeOf = new Map(due.matches.flatMap((home) => home.seats.map((id) => [id, home])));
  if (matches.length !== free.size) refuse('bracket-is-fixed');
  return matches.map((match) => {
    const home = match.seats.map((id) => homeOf.get(id)).find((one) => one && free.delete(one));
    return home ? { ...match, slot: home.slot } : refuse('bracket-is-fixed');
  });
}
