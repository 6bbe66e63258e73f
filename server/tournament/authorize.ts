import { roleFor, type Role } from './command.ts';
import type { CommandType } from './commands.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Access, Actor } from './access.ts';

export function requireRole(role: Role, access: Access, { account }: Actor): void {
  // An outsider must not learn that a private Tournament exists.
  if (!access.mayView) refuse('not-found');
  const { organizer, judge, participant } = access;
  if (role === 'viewer') return;
  if (role === 'venue')
    return organizer || access.link === 'venue' ? undefined : refuse('venue-only');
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
  requireRole(roleFor(type), access, actor);
}
