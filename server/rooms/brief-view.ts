import { listedIn, type ParticipantId } from '../../engine/index.ts';
import { plannedRounds, runningRound } from '../protocol/progress.ts';
import type { TournamentView } from '../protocol/view.ts';

/** Below this, the whole view costs a page next to nothing. */
const LARGE = 200;

/** Joining takes the list of names, and a bracket or a place in the cut takes the standings. */
function needsEverybody(view: TournamentView, me: ParticipantId | null): boolean {
  if (view.status === 'registration') return me === null;
  if (view.status !== 'swiss' || view.settings.system !== 'swiss') return true;
  return !runningRound(view) && view.rounds.length >= plannedRounds(view);
}

/**
 * Enough to show one viewer the Round, and a player their own Matches and opponents. When a hall
 * opens the page at once, nobody waits for everybody else's; the socket brings those a moment later.
 */
export function briefView(
  view: TournamentView,
  me: ParticipantId | null,
): TournamentView | undefined {
  if (view.participants.length < LARGE || needsEverybody(view, me)) return undefined;
  const isMe = (id: ParticipantId): boolean => id === me;
  const rounds = view.rounds.map(({ matches, byes, losses, ...round }) => ({
    ...round,
    matches: me === null ? [] : matches.filter(({ seats }) => seats.includes(me)),
    byes: byes.filter(isMe),
    losses: losses?.filter(isMe),
  }));
  const met = new Set([me, ...rounds.flatMap(listedIn)]);
  return { ...view, rounds, participants: view.participants.filter(({ id }) => met.has(id)) };
}
