import { accessOf, type Actor } from '../tournament/access.ts';
import type { Tournament } from '../tournament/state.ts';

/**
 * A hall shares one address, so limits count these kinds of sender apart, and none can use up
 * another's share.
 */
export type SenderKind = 'staff' | 'wall' | 'player' | 'visitor';

/** A Sender is whoever asks something of a Tournament, as its limits see them. */
export interface Sender {
  tournamentId: string;
  kind: SenderKind;
  /**
   * The name identifies an Account, or a Guest in this Tournament. A claim or a key that has ended
   * names nobody.
   */
  name: string | undefined;
  address: string;
  mayView: boolean;
}

export function senderIn(
  tournament: Tournament,
  { actor, address }: { actor: Actor; address: string },
): Sender {
  const { mayView, organizer, judge, participant, link } = accessOf(tournament, actor);
  const tournamentId = tournament.view.id;
  const who = actor.account?.id ?? participant;
  const onlooker = link === 'venue' ? 'wall' : 'visitor';
  const kind = organizer || judge ? 'staff' : participant ? 'player' : onlooker;
  const name = who ? `${tournamentId} ${who}` : undefined;
  return { tournamentId, kind, name, address, mayView };
}
