import type { TournamentView, ViewSummaries } from '../../protocol/view.ts';
import { memoize } from './memoize.ts';
import { callsIn } from './progress.ts';
import { cutSeedsOf } from './record.ts';

export const withSummaries = memoize((view: TournamentView): TournamentView & ViewSummaries => {
  const extended = view.rounds.at(-1)?.matches.filter(({ extraMs }) => extraMs) ?? [];
  return {
    ...view,
    cutSeeds: cutSeedsOf(view),
    extensions: Object.fromEntries(extended.map(({ table, extraMs }) => [table, extraMs!])),
    judgeCalls: callsIn(view).map(({ table, calledAt }) => ({ table, at: calledAt })),
  };
});
