import { checkInDeciders } from './door/check-in.ts';
import { waitingListDeciders } from './door/waiting-list.ts';
import type { ParticipantId } from '../../engine/index.ts';
import { Refused, type Refusal } from '../protocol/refusals.ts';
import { accessOf } from './access.ts';
import { applyEvents, atVersion } from './apply.ts';
import { authorize } from './authorize.ts';
import type { Command } from './commands.ts';
import { consequences } from './consequences.ts';
import { coverageDeciders } from './coverage/decisions.ts';
import type { Circumstances, Context, Deciders } from './decision.ts';
import { deckCheckDeciders } from './deck-checks/decisions.ts';
import { deckDeciders } from './decks/decisions.ts';
import { divisionDeciders } from './divisions/decisions.ts';
import type { TournamentEvent } from './events.ts';
import { clockDeciders } from './floor/clock.ts';
import { floorDeciders } from './floor/decisions.ts';
import { judgingDeciders } from './judging/decisions.ts';
import { meetingDeciders } from './judging/meeting.ts';
import { penaltyDeciders } from './penalties/decisions.ts';
import { phaseDeciders } from './phases/decisions.ts';
import { poolDeciders } from './phases/pools.ts';
import { repairDeciders } from './repair/decisions.ts';
import { noShowDeciders } from './repair/no-shows.ts';
import { resultDeciders } from './results/decisions.ts';
import { followAccount, type AccountChange } from './roster/accounts.ts';
import { rosterDeciders } from './roster/decisions.ts';
import { joiningDeciders } from './roster/joining.ts';
import { manyDeciders } from './roster/many.ts';
import { roundDeciders } from './rounds/decisions.ts';
import { previewDeciders } from './rounds/preview.ts';
import { staffDeciders } from './staff/decisions.ts';
import type { Tournament } from './state.ts';

const deciders: Deciders = {
  ...phaseDeciders,
  ...poolDeciders,
  ...staffDeciders,
  ...joiningDeciders,
  ...rosterDeciders,
  ...waitingListDeciders,
  ...checkInDeciders,
  ...divisionDeciders,
  ...manyDeciders,
  ...deckDeciders,
  ...deckCheckDeciders,
  ...previewDeciders,
  ...roundDeciders,
  ...resultDeciders,
  ...coverageDeciders,
  ...repairDeciders,
  ...noShowDeciders,
  ...penaltyDeciders,
  ...judgingDeciders,
  ...meetingDeciders,
  ...clockDeciders,
  ...floorDeciders,
};

export interface Change {
  events: TournamentEvent[];
  /** `tournament` is the state after the events, one version on. */
  tournament: Tournament;
  /** `participant` is who the sender was in the Tournament, for the log. */
  participant: ParticipantId | undefined;
}

function eventsOf(
  tournament: Tournament,
  command: Command | AccountChange,
  context: Context,
): TournamentEvent[] {
  // This is the server's own command: no schema lets a request spell it.
  if (command.type === 'followAccount') return followAccount(tournament, command);
  authorize(command.type, context.access, context.actor);
  return deciders[command.type](tournament, command as never, context);
}

/** Authorizes and decides one command. It is pure, and only a bug throws. */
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
