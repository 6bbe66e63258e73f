import { accessOf, type Actor } from '../tournament/access.ts';
import type { Tournament } from '../tournament/state.ts';

/** A hall shares one address, so limits count these apart, and none can use up another's share. */
export type Standing = 'staff' | 'wall' | 'player' | 'visitor';

/** Who asks something of a Tournament, as its limits see them. */
export interface Sender {
  tournamentId: string;
  standing: Standing;
  /** Of an Account or a Guest in this Tournament. A claim or a key that has ended names nobody. */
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
  const standing = organizer || judge ? 'staff' : participant ? 'player' : onlooker;
  const name = who ? `${tournamentId} ${who}` : undefined;
  return { tournamentId, standing, name, address, mayView };
}
