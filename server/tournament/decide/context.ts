import type { ParticipantId } from '../../../engine/index.ts';
import type { CommandOf, CommandType } from '../../protocol/commands.ts';
import type { AccountRef, TournamentEvent } from '../../protocol/events.ts';
import { displayNames, nameKey } from '../../protocol/names.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { ParticipantView } from '../../protocol/view.ts';
import type { Access, Actor } from '../access.ts';
import type { Tournament } from '../state.ts';

/** All that a decision needs from outside, so that deciding stays pure. */
export interface Circumstances {
  actor: Actor;
  /** A mark that all commands from one address share. */
  network?: string;
  now: number;
  /** Fresh for each command, so that nobody can work out the next Round. */
  seed: string;
  /** The Accounts that the command names, by `nameKey`. */
  accounts: Map<string, AccountRef>;
  /** The decks that it names, by id. */
  decks: Map<string, { accountId: string; public: boolean; listLength: number }>;
}

export interface Context extends Circumstances {
  access: Access;
}

/** Each gives the events of one command, or refuses it. */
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

/** The details of a refusal that is about one Participant. */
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
