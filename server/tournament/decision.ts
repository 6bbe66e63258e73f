// Each feature writes its decisions with these helpers.
import { LIMITS } from '../protocol/limits.ts';
import { isFieldFixed } from './view/progress.ts';
import type { ParticipantId } from '../../engine/index.ts';
import type { CommandOf, CommandType } from './commands.ts';
import type { TournamentEvent } from './events.ts';
import type { AccountRef } from './stored.ts';
import { displayNames, nameKey } from './view/names.ts';
import { refuse, Refused } from '../protocol/refusals.ts';
import type { ParticipantView } from '../protocol/view.ts';
import type { Access, Actor } from './access.ts';
import type { Tournament } from './state.ts';

/** The Circumstances hold all that a decision needs from outside, so that deciding stays pure. */
export interface Circumstances {
  actor: Actor;
  /** All commands from one address share this mark. */
  network?: string;
  /** This is the code on the venue screen. It is given only to the command that asks for it. */
  checkInCode?: string;
  now: number;
  /** The seed is fresh for each command, so that nobody can work out the next Round. */
  seed: string;
  /** These are the Accounts that the command names, keyed by `nameKey`. */
  accounts: Map<string, AccountRef>;
  /** These are the decks that the command names, keyed by id. */
  decks: Map<string, { accountId: string; public: boolean; listLength: number }>;
}

export interface Context extends Circumstances {
  access: Access;
}

/** Each decider returns the events of one command, or refuses it. */
export type Deciders = {
  [Type in CommandType]: (
    tournament: Tournament,
    command: CommandOf<Type>,
    context: Context,
  ) => TournamentEvent[];
};

export const participantOf = ({ view }: Tournament, id: ParticipantId): ParticipantView =>
  view.participants.find((participant) => participant.id === id) ??
  refuse('unknown-participant', { id });

export function requireListed({ details }: Tournament, ids: ParticipantId[]): void {
  const id = ids.find((one) => !(one in details));
  if (id !== undefined) refuse('unknown-participant', { id });
}

/** Returns the details of a refusal that is about one Participant. */
export const naming = ({ view }: Tournament, id: ParticipantId): { name: string } => ({
  name: displayNames(view.participants).get(id) ?? refuse('unknown-participant', { id }),
});

export const accountNamed = ({ accounts }: Context, username: string): AccountRef =>
  accounts.get(nameKey(username)) ?? refuse('unknown-account', { username });

export function ownAccount({ actor }: Context): AccountRef {
  const { id, username } = actor.account ?? refuse('sign-in-needed');
  return { id, username };
}

export const ownParticipant = ({ access }: Context): ParticipantId =>
  access.participant ?? refuse('participants-only');

export function requireNotCancelled({ view }: Tournament): void {
  if (view.status === 'cancelled') refuse('tournament-cancelled');
}

export function requireNotOver(tournament: Tournament): void {
  requireNotCancelled(tournament);
  if (tournament.view.status === 'finished') refuse('tournament-finished');
}

/** These two bounds hold for Organizers too, unlike the Tournament's own limit. */
export function requireRoomFor({ view }: Tournament, newcomers: number): void {
  if (isFieldFixed(view)) refuse('field-is-fixed');
  const limit = LIMITS.participants;
  if (view.participants.length + newcomers > limit) refuse('tournament-full', { limit });
}

/** Takes an optional step, and returns undefined if it is refused. */
export function unlessRefused<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}
