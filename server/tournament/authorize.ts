import type { CommandType } from '../protocol/commands.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Access, Actor } from './access.ts';

/** A `member` is a Participant or an Organizer; on the `floor` are they and the Judges. */
export type Role =
  'viewer' | 'account' | 'participant' | 'member' | 'floor' | 'judge' | 'organizer' | 'owner';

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
  setResult: 'judge',
  clearResult: 'judge',

  proposeRepair: 'organizer',
  swapInRepair: 'organizer',
  applyRepair: 'organizer',
  discardRepair: 'organizer',
  markNoShow: 'organizer',
  assignOutcome: 'organizer',
  fixTable: 'organizer',
  addJudge: 'organizer',
  removeJudge: 'organizer',
  extendTable: 'judge',
  callJudge: 'participant',
  closeJudgeCall: 'floor',
  announce: 'organizer',
};

export function requireRole(role: Role, access: Access, { account }: Actor): void {
  // An outsider must not learn that a private Tournament exists.
  if (!access.mayView) refuse('not-found');
  const { organizer, judge, participant } = access;
  if (role === 'viewer') return;
  if (role === 'participant' || role === 'member' || role === 'floor') {
    const byOffice = role === 'floor' ? organizer || judge : role === 'member' && organizer;
    if (!participant && !byOffice) refuse('participants-only');
    return;
  }
  if (!account) refuse('sign-in-needed');
  if (role === 'judge' && !organizer && !judge) refuse('judges-only');
  if (role === 'organizer' && !organizer) refuse('organizers-only');
  if (role === 'owner' && organizer !== 'owner') refuse('owner-only');
}

export function authorize(type: CommandType, access: Access, actor: Actor): void {
  if (access.mayView && actor.account?.locked) refuse('account-locked');
  requireRole(ROLE_FOR[type], access, actor);
}
