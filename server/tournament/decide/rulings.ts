// An Organizer's word on one Participant's place in a Round.
import type { ParticipantId } from '../../../engine/index.ts';
import { isDrawn, plannedRounds, winsNeeded } from '../../protocol/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { MatchView, RoundView } from '../../protocol/view.ts';
import type { TournamentEvent } from '../events.ts';
import type { Tournament } from '../state.ts';
import { naming, participantOf, requireNotOver, type Deciders } from './context.ts';
import { requireRunning } from './current-round.ts';

function absence(
  tournament: Tournament,
  { stage, bestOf }: RoundView,
  match: MatchView,
  participant: ParticipantId,
): TournamentEvent[] {
  const { table, seats } = match;
  const round = tournament.view.rounds.length;
  const forfeits = seats.filter((id) => id === participant || match.forfeits?.includes(id));
  if (match.wins && !match.forfeits) refuse('table-is-reported', { table });

  if (seats.length - forfeits.length < 2) {
    const wins = seats.map((id) => (forfeits.includes(id) ? 0 : winsNeeded(bestOf)));
    return [
      { type: 'resultSet', round, table, seats, report: { wins, forfeits, status: 'final' } },
    ];
  }
  if (match.wins) refuse('table-is-reported', { table });
  // The rest of a pod plays on. In a cut, the Drop alone makes its Result a loss for the leaver.
  if (!isDrawn(tournament.view.settings, stage)) return [];
  const matches = [{ table, seats: seats.filter((id) => id !== participant) }];
  return [
    { type: 'roundRepaired', number: round, moved: seats, matches, byes: [] },
    { type: 'outcomeAssigned', participant, round, outcome: 'loss' },
  ];
}

export const rulingDeciders: Deciders<'markNoShow' | 'assignOutcome' | 'fixTable'> = {
  markNoShow(tournament, { round: number, participant }) {
    const round = requireRunning(tournament, number);
    const match =
      round.matches.find(({ seats }) => seats.includes(participant)) ??
      refuse('not-in-round', naming(tournament, participant));
    const events = absence(tournament, round, match, participant);
    if (participantOf(tournament, participant).dropped) return events;
    return [...events, { type: 'participantDropped', participant, noShow: true }];
  },

  assignOutcome(tournament, { participant, round, outcome }) {
    const who = naming(tournament, participant);
    const { view } = tournament;
    if (view.settings.system !== 'swiss' || round > plannedRounds(view)) refuse('swiss-only');
    const started = view.rounds[round - 1];
    if (!started) requireNotOver(tournament);
    if (started?.matches.some(({ seats }) => seats.includes(participant))) refuse('has-match', who);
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
};
