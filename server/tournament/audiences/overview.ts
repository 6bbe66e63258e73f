// Every phone is sent a change of the Overview, so nothing in it may change with a Result.
import type { Overview } from '../../protocol/views.ts';
import type { ParticipantView, TournamentView } from '../../protocol/view.ts';
import { nextDay } from '../view/gates.ts';
import { plannedRounds, roundsBefore } from '../view/lengths.ts';
import { memoize } from '../view/memoize.ts';
import { currentPhase, hasBracket } from '../view/plan.ts';
import { roundsIn } from '../view/progress.ts';
import { commonStages } from '../view/stages.ts';
import { derivedOf } from './derived.ts';

const listFacts = memoize((participants: ParticipantView[]) => ({
  size: participants.length,
  hasGuests: participants.some(({ account }) => !account),
  hasAccounts: participants.some(({ account }) => account),
}));

export const overviewOf = memoize((view: TournamentView): Overview => {
  const brackets = hasBracket(view) ? derivedOf(view).brackets : [];
  const started = roundsIn(view, currentPhase(view)).length;
  const day = nextDay(view);
  return {
    ...listFacts(view.participants),
    plannedRounds: plannedRounds(view),
    ...(day !== undefined && { dayEndsAfter: roundsBefore(view, day) }),
    stages: commonStages(brackets, view.settings.tableSize).slice(0, started),
  };
});
