// An Organizer's word on one Participant's place in a Round.
import { plannedRounds } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import { naming, participantOf, requireNotOver, type Deciders } from './context.ts';

export const rulingDeciders = {
  assignOutcome(tournament, { participant, round, outcome }) {
    participantOf(tournament, participant);
    const { view } = tournament;
    if (view.settings.system !== 'swiss' || round > plannedRounds(view)) refuse('swiss-only');
    const started = view.rounds[round - 1];
    if (!started) requireNotOver(tournament);
    if (started?.matches.some(({ seats }) => seats.includes(participant))) {
      refuse('has-match', naming(tournament, participant));
    }
    return [{ type: 'outcomeAssigned', participant, round, outcome }];
  },

  fixTable(tournament, { participant, table }) {
    participantOf(tournament, participant);
    const holder = Object.entries(tournament.entries).find(
      ([, entry]) => entry.table === table,
    )?.[0];
    if (holder && holder !== participant) refuse('table-is-fixed', naming(tournament, holder));
    return [{ type: 'tableFixed', participant, table }];
  },
} satisfies Partial<Deciders>;
