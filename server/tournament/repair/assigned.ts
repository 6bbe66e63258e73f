import type { ParticipantId } from '../../../engine/index.ts';
import type { TournamentEvent } from '../events.ts';
import { prospectsIn } from '../roster/expected.ts';
import type { Tournament } from '../state.ts';
import { memoize } from '../view/memoize.ts';
import { systemAt } from '../view/plan.ts';
import { droppedIds, runningRound } from '../view/progress.ts';
import { beforeLatestRound } from './due.ts';

const withAnyAssigned = memoize((details: Tournament['details']): ParticipantId[] =>
  Object.keys(details).filter((id) => details[id]!.assigned),
);

/** A Bye or a loss given in advance also reaches somebody who was away when the Round started. */
export function giveAssigned(tournament: Tournament): TournamentEvent[] {
  const { view, details } = tournament;
  const round = runningRound(view);
  if (!round || !systemAt(view, round.phase).allows.latecomers) return [];
  const number = view.rounds.length;
  const given = new Set([...round.byes, ...(round.losses ?? [])]);
  return withAnyAssigned(details).flatMap((participant): TournamentEvent[] => {
    const outcome = details[participant]!.assigned![number];
    if (!outcome || given.has(participant) || droppedIds(view).has(participant)) return [];
    if (round.matches.some(({ seats }) => seats.includes(participant))) return [];
    return prospectsIn(beforeLatestRound(tournament))[outcome].includes(participant)
      ? [{ type: 'outcomeAssigned', participant, round: number, outcome }]
      : [];
  });
}
