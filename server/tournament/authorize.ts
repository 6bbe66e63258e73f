import type { CommandType } from '../protocol/commands.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Access, Actor } from './access.ts';

/** A `member` is a Participant or an Organizer. */
export type Role = 'viewer' | 'account' | 'participant' | 'member' | 'organizer' | 'owner';

/** The least that a sender must be. Each role includes `viewer`. */
export const ROLE_FOR: Record<CommandType, Role> = {
  updateSettings: 'organizer',
  replaceLink: 'organizer',
  finishTournament: 'organizer',
  cancelTournament: 'organizer',
  reopenTournament: 'organizer',
  deleteTournament: 'owner',

  addCoOrganizer: 'organizer',
  removeCoOrganizer: 'owner',
  stopOrganizing: 'organizer',
  offerHandover: 'owner',
  withdrawHandover: 'owner',
  answerHandover: 'account',

  addGuests: 'organizer',
  addAccounts: 'organizer',
  editParticipant: 'organizer',
  removeParticipant: 'organizer',
  dropParticipant: 'organizer',
  reinstateParticipant: 'organizer',
  setPaid: 'organizer',
  sitOut: 'organizer',
  signUp: 'account',
  drop: 'participant',

  joinAsGuest: 'viewer',
  claimGuest: 'viewer',
  answerClaim: 'organizer',
  replaceGuestLink: 'organizer',

  registerDeck: 'member',
  shareDeck: 'member',
  unregisterDeck: 'member',

  pairRound: 'organizer',
  swapInPreview: 'organizer',
  editPreview: 'organizer',
  repairPreview: 'organizer',
  discardPreview: 'organizer',
  startRound: 'organizer',
  enterRound: 'organizer',
  endRound: 'organizer',
  takeBackRound: 'organizer',
  holdClock: 'organizer',
  startClock: 'organizer',
  addTime: 'organizer',

  reportResult: 'participant',
  disputeResult: 'participant',
  setResult: 'organizer',
  clearResult: 'organizer',
};

export function requireRole(role: Role, access: Access, { account }: Actor): void {
  // An outsider must not learn that a private Tournament exists.
  if (!access.mayView) refuse('not-found');
  if (role === 'viewer' || (role === 'member' && access.organizer)) return;
  if (role === 'participant' || role === 'member') {
    if (!access.participant) refuse('participants-only');
    return;
  }
  if (!account) refuse('sign-in-needed');
  if (role === 'organizer' && !access.organizer) refuse('organizers-only');
  if (role === 'owner' && access.organizer !== 'owner') refuse('owner-only');
}

export function authorize(type: CommandType, access: Access, actor: Actor): void {
  if (access.mayView && actor.account?.locked) refuse('account-locked');
  requireRole(ROLE_FOR[type], access, actor);
}
