// Every phone is sent a change of the Overview, so nothing in it may change with a Result.
import type { Overview } from '../../protocol/views.ts';
import type { ParticipantView, TournamentView } from '../../protocol/view.ts';
import { plannedRounds } from '../view/lengths.ts';
import { memoize } from '../view/memoize.ts';
import { hasBracket } from '../view/plan.ts';
import { derivedOf } from './derived.ts';

const listFacts = memoize((participants: ParticipantView[]) => ({
  size: participants.length,
  hasGuests: participants.some(({ account }) => !account),
  hasAccounts: participants.some(({ account }) => account),
}));

export const overviewOf = memoize((view: TournamentView): Overview => {
  const rounds = (hasBracket(view) && derivedOf(view).brackets[0]?.rounds) || [];
  return {
    ...listFacts(view.participants),
    plannedRounds: plannedRounds(view),
    bracketSlots: rounds.map(({ slots }) => slots.length),
  };
});
