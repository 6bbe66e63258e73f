import type { ParticipantId } from '../../engine/index.ts';
import { listedIn, runningRound } from '../protocol/progress.ts';
import type { TournamentView } from '../protocol/view.ts';

/** Below this, the whole view costs a page next to nothing. */
const LARGE = 200;

/**
 * Enough to show one player their table: their own Matches and opponents. When a hall opens the
 * page at once, none of them waits for everybody else's; the socket brings those a moment later.
 */
export function briefView(view: TournamentView, me: ParticipantId): TournamentView | undefined {
  if (view.participants.length < LARGE || view.cutSeeds || view.settings.system !== 'swiss')
    return undefined;
  const isMe = (id: ParticipantId): boolean => id === me;
  const rounds = view.rounds.map(({ matches, byes, losses, ...round }) => ({
    ...round,
    matches: matches.filter(({ seats }) => seats.includes(me)),
    byes: byes.filter(isMe),
    losses: losses?.filter(isMe),
  }));
  const met = new Set(rounds.flatMap(listedIn));
  const brief = {
    ...view,
    rounds,
    participants: view.participants.filter(({ id }) => met.has(id)),
  };
  // Without a Match a page shows a rank, which takes everybody.
  return view.status === 'swiss' && runningRound(brief)?.matches.length ? brief : undefined;
}
