import type { AccountRef } from '../stored.ts';

export interface StaffFacts {
  coOrganizerAdded: { account: AccountRef };
  coOrganizerRemoved: { account: AccountRef };
  handoverOffered: { account: AccountRef };
  handoverEnded: { how: 'accepted' | 'declined' | 'withdrawn' };
  ownerChanged: { account: AccountRef | null };
  judgeAdded: { account: AccountRef };
  judgeRemoved: { account: AccountRef };
  linkReplaced: { link: 'share' | 'venue' };
}
