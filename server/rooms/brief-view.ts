import { listedIn, type ParticipantId } from '../../engine/index.ts';
import type { TournamentPage } from '../protocol/answers.ts';
import { hasBracket } from '../tournament/view/plan.ts';
import { isOver } from '../tournament/view/progress.ts';
import { derivedOf } from '../tournament/audiences/derived.ts';
import { atTable, pauseOf } from '../tournament/view/situation.ts';
import type { TournamentView } from '../protocol/view.ts';

/** Below this many Participants, the whole view costs a page next to nothing. */
const LARGE = 200;

/** An outsider comes for the list of names before the start, and for the places after the end. */
const needsEverybody = (view: TournamentView, me: ParticipantId | null): boolean =>
  me === null && (view.status === 'registration' || isOver(view));

function viewFor(view: TournamentView, me: ParticipantId | null): TournamentView {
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

/**
 * Returns just enough to show one viewer the Round, and a player their own Matches and opponents.
 * When a hall opens the page at once, nobody waits for everybody else's; those come a moment later.
 */
export function briefPage(
  view: TournamentView,
  me: ParticipantId | null,
): Pick<TournamentPage, 'view' | 'brief'> | undefined {
  if (view.participants.length < LARGE || needsEverybody(view, me)) return undefined;
  const pause = me === null || atTable(view, me) ? undefined : pauseOf(derivedOf(view), me);
  const rounds = hasBracket(view) ? derivedOf(view).brackets[0]?.rounds : undefined;
  const bracketSlots = rounds?.map(({ slots }) => slots.length);
  return { view: viewFor(view, me), brief: { pause, bracketSlots } };
}
