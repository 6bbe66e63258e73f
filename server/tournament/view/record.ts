import type { Phase, TournamentRecord } from '../../../engine/index.ts';
import type { OpeningView, ParticipantView, TournamentView } from '../../protocol/view.ts';
import { lengthOf } from './lengths.ts';
import { memoize } from './memoize.ts';
import { hasOpenLength, planOf } from './plan.ts';
import { droppedIds } from './progress.ts';

/**
 * Losers often drop on their way out, which must not cost them their place when it is played again.
 * Anybody else who has dropped before Round 1 is absent, and so in no bracket or schedule.
 */
function participantsOf(view: TournamentView): ParticipantView[] {
  const { participants, returning, rounds, status } = view;
  // During Round 1, `afterRound` gives a view with no Rounds too, whose Drops came later.
  const hasEarlyDrops = rounds.length === 0 && status !== 'swiss' && droppedIds(view).size > 0;
  if (returning.length === 0 && !hasEarlyDrops) return participants;
  const returns = new Set(returning);
  return participants.map((one) => {
    if (!one.dropped) return one;
    if (returns.has(one.id)) return one.disqualified ? one : { ...one, dropped: false };
    return hasEarlyDrops ? { ...one, absent: true } : one;
  });
}

/**
 * Returns the view as the engine reads it. Its Matches and Participants are the view's own objects.
 */
export const recordOf = memoize((view: TournamentView): TournamentRecord => {
  const { ruleset, tableSize, pairingOrder, firstRound, divisions } = view.settings;
  const plan = planOf(view.settings);
  const phases = plan.map(
    ({ system, entry, pools, acrossPools, thirdPlace, format }, index): Phase => ({
      ...{ system, entry, pools, acrossPools, thirdPlace, format },
      rounds: hasOpenLength(view, index) ? lengthOf(view, index) : undefined,
      opening: view.openings[index],
    }),
  );
  const seeds = cutSeedsOf(view);
  return {
    ...{ ruleset, tableSize, pairingOrder, firstRound, divisions, phases },
    seed: view.seed,
    participants: participantsOf(view),
    rounds: view.rounds.filter(({ stage }) => stage !== 'cut'),
    ...(seeds && { cut: { seeds, rounds: view.rounds.filter(({ stage }) => stage === 'cut') } }),
  };
});

/** The seeds are null until the cut has opened. */
export function cutSeedsOf({ settings, openings }: TournamentView): string[] | null {
  const index = openings.length - 1;
  return planOf(settings)[index]?.stage === 'cut' ? openings[index]!.entrants! : null;
}

/**
 * Returns the view as it would be with the next Phase open. Without an opening it is the view
 * itself.
 */
export const withOpening = (view: TournamentView, opening?: OpeningView | null): TournamentView =>
  opening ? { ...view, openings: [...view.openings, opening] } : view;

/** Returns the view as it was after this many Rounds, with all that has been corrected since. */
export const afterRound = (view: TournamentView, count: number): TournamentView => ({
  ...view,
  rounds: view.rounds.slice(0, count),
  openings: view.openings.filter(({ after }) => after < count),
});
