import { below, randomFrom } from '../../../engine/random.ts';
import { extraTimeFor, MOST_DECK_CHECKS } from '../../protocol/deck-checks.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { MatchView } from '../../protocol/view.ts';
import type { Context, Deciders } from '../decision.ts';
import type { TournamentEvent } from '../events.ts';
import { extraTimeAfter } from '../floor/extra-time.ts';
import { matchAt, requireRunning } from '../rounds/guards.ts';
import type { Tournament } from '../state.ts';
import type { AboutMatch } from '../stored.ts';
import { readsAllLists } from '../view/lists.ts';
import { checksInPlay, timesChecked } from './checked.ts';
import type { StoredDeckCheck } from './events.ts';

function requireReader({ access }: Context): void {
  if (!readsAllLists(access)) refuse('judge-plays');
}

/** Draws among the tables whose players have had the fewest checks, for each Seat. */
function drawn({ deckChecks }: Tournament, matches: MatchView[], seed: string): MatchView {
  const times = timesChecked(deckChecks);
  const rates = matches.map(
    ({ seats }) => seats.reduce((sum, id) => sum + (times.get(id) ?? 0), 0) / seats.length,
  );
  const least = Math.min(...rates);
  const candidates = matches.filter((_, index) => rates[index] === least);
  const random = randomFrom(seed, 'deck check');
  return candidates[below(candidates.length, random)] ?? refuse('no-table-to-check');
}

interface Found {
  stored: StoredDeckCheck;
  match: MatchView;
  about: AboutMatch & { check: number };
}

function checkOf(tournament: Tournament, check: number, context: Context): Found {
  requireReader(context);
  const [stored, match] =
    checksInPlay(tournament).find(([{ id }]) => id === check) ?? refuse('deck-check-is-closed');
  return {
    stored,
    match,
    about: { check, round: stored.round, table: match.table, seats: match.seats },
  };
}

function extension(
  { match, about: { round, table, seats } }: Found,
  ms: number,
): TournamentEvent[] {
  return ms === 0
    ? []
    : [{ type: 'tableExtended', round, table, seats, totalMs: extraTimeAfter(match, ms) }];
}

export const deckCheckDeciders = {
  pickDeckCheck(tournament, { round, table: asked }, context) {
    requireReader(context);
    const { matches } = requireRunning(tournament, round);
    if (tournament.deckChecks.length >= MOST_DECK_CHECKS)
      refuse('too-many-deck-checks', { limit: MOST_DECK_CHECKS });
    const checks = checksInPlay(tournament);
    const chosen =
      asked === undefined ? undefined : matchAt(tournament, { round, table: asked })[1];
    if (checks.some(([{ givenMs }, match]) => match === chosen && givenMs === undefined))
      refuse('table-is-being-checked', { table: asked! });

    // Two Judges who ask at once get two tables, and an Organizer who plays never their own.
    const taken = new Set(checks.map(([, match]) => match));
    const isFree = (match: MatchView): boolean =>
      !match.wins && !taken.has(match) && !match.seats.includes(context.access.participant ?? '');
    const {
      id: match,
      table,
      seats,
    } = chosen ?? drawn(tournament, matches.filter(isFree), context.seed);
    const check = tournament.view.version + 1;
    return [{ type: 'deckCheckPicked', check, round, table, seats, match, isDrawn: !chosen }];
  },

  startDeckCheck(tournament, { check }, context) {
    const { stored, about } = checkOf(tournament, check, context);
    // Two Judges often share a check, and the first tap counts.
    if (stored.startedAt !== undefined) return [];
    return [{ type: 'deckCheckStarted', ...about, at: context.now }];
  },

  endDeckCheck(tournament, { check }, context) {
    const found = checkOf(tournament, check, context);
    const { stored, match, about } = found;
    if (stored.givenMs !== undefined) return [];
    const tookMs = context.now - (stored.startedAt ?? refuse('deck-check-not-started'));
    const ms = tournament.view.clock ? extraTimeFor(tookMs) : 0;
    const givenMs = extraTimeAfter(match, ms) - extraTimeAfter(match, 0);
    return [{ type: 'deckCheckEnded', ...about, givenMs }, ...extension(found, givenMs)];
  },

  cancelDeckCheck(tournament, { check }, context) {
    const found = checkOf(tournament, check, context);
    const { givenMs = 0 } = found.stored;
    return [{ type: 'deckCheckCancelled', ...found.about }, ...extension(found, -givenMs)];
  },
} satisfies Partial<Deciders>;
