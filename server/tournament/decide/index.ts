import type { ParticipantId } from '../../../engine/index.ts';
import type { Command } from '../../protocol/commands.ts';
import type { TournamentEvent } from '../../protocol/events.ts';
import { Refused, type Refusal } from '../../protocol/refusals.ts';
import { accessOf } from '../access.ts';
import { applyEvents, atVersion } from '../apply/index.ts';
import { authorize } from '../authorize.ts';
import type { Tournament } from '../state.ts';
import { followAccount, type AccountChange } from './accounts.ts';
import { clockDeciders } from './clock.ts';
import { consequences } from './consequences.ts';
import type { Circumstances, Context, Deciders } from './context.ts';
import { deckDeciders } from './decks.ts';
import { floorDeciders } from './floor.ts';
import { joiningDeciders } from './joining.ts';
import { lifecycleDeciders } from './lifecycle.ts';
import { noShowDeciders } from './no-shows.ts';
import { organizerDeciders } from './organizers.ts';
import { pairingDeciders } from './pairing.ts';
import { participantDeciders } from './participants.ts';
import { repairDeciders } from './repairs.ts';
import { resultDeciders } from './results.ts';
import { roundDeciders } from './rounds.ts';
import { rulingDeciders } from './rulings.ts';

const deciders: Deciders = {
  ...lifecycleDeciders,
  ...organizerDeciders,
  ...joiningDeciders,
  ...participantDeciders,
  ...deckDeciders,
  ...pairingDeciders,
  ...roundDeciders,
  ...clockDeciders,
  ...resultDeciders,
  ...repairDeciders,
  ...noShowDeciders,
  ...rulingDeciders,
  ...floorDeciders,
};

export interface Change {
  events: TournamentEvent[];
  /** The state after the events, one version on. */
  tournament: Tournament;
  /** Who the sender was in the Tournament, for the log. */
  participant: ParticipantId | undefined;
}

function eventsOf(
  tournament: Tournament,
  command: Command | AccountChange,
  context: Context,
): TournamentEvent[] {
  // The server's own command: no schema lets a request spell it.
  if (command.type === 'followAccount') return followAccount(tournament, command);
  authorize(command.type, context.access, context.actor);
  return deciders[command.type](tournament, command as never, context);
}

/** Authorizes and decides one command. Pure; only a bug throws. */
export function decide(
  before: Tournament,
  command: Command | AccountChange,
  circumstances: Circumstances,
): Change | { refusal: Refusal } {
  try {
    const access = accessOf(before, circumstances.actor);
    const events = eventsOf(before, command, { ...circumstances, access });

    let tournament = applyEvents(before, events);
    for (const consequence of consequences) {
      const following = consequence(tournament, circumstances.seed, before);
      tournament = applyEvents(tournament, following);
      events.push(...following);
    }
    tournament = atVersion(tournament, before.view.version + 1);
    return { events, tournament, participant: access.participant ?? undefined };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
