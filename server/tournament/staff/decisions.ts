import type { TournamentEvent } from '../events.ts';
import type { AccountRef } from '../stored.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Tournament } from '../state.ts';
import { accountNamed, ownAccount, type Deciders } from '../decision.ts';

const isCoOrganizer = ({ coOrganizers }: Tournament, account: AccountRef): boolean =>
  coOrganizers.some(({ id }) => id === account.id);

function removal(tournament: Tournament, account: AccountRef): TournamentEvent[] {
  const { username } = account;
  if (!isCoOrganizer(tournament, account)) refuse('not-a-co-organizer', { username });
  return [{ type: 'coOrganizerRemoved', account }];
}

export const staffDeciders = {
  addCoOrganizer(tournament, { username }, context) {
    const account = accountNamed(context, username);
    if (account.id === tournament.owner?.id || isCoOrganizer(tournament, account)) {
      refuse('already-organizer', { username: account.username });
    }
    const limit = LIMITS.coOrganizers;
    if (tournament.coOrganizers.length >= limit) refuse('too-many-co-organizers', { limit });
    return [{ type: 'coOrganizerAdded', account }];
  },

  removeCoOrganizer: (tournament, { username }, context) =>
    removal(tournament, accountNamed(context, username)),

  stopOrganizing: (tournament, _, context) => removal(tournament, ownAccount(context)),

  offerHandover({ owner, handoverTo }, { username }, context) {
    if (handoverTo) refuse('handover-pending', { username: handoverTo.username });
    const account = accountNamed(context, username);
    if (account.id === owner?.id) refuse('already-owner');
    return [{ type: 'handoverOffered', account }];
  },

  withdrawHandover({ handoverTo }) {
    if (!handoverTo) refuse('no-handover');
    return [{ type: 'handoverEnded', how: 'withdrawn' }];
  },

  answerHandover({ owner }, { accept }, context) {
    if (!context.access.handoverOffered) refuse('no-handover');
    if (!accept) return [{ type: 'handoverEnded', how: 'declined' }];
    const events: TournamentEvent[] = [
      { type: 'handoverEnded', how: 'accepted' },
      { type: 'ownerChanged', account: ownAccount(context) },
    ];
    if (owner) events.push({ type: 'coOrganizerAdded', account: owner });
    return events;
  },

  addJudge({ judges, view }, { username }, context) {
    const account = accountNamed(context, username);
    if (judges.some(({ id }) => id === account.id)) refuse('already-judge', { username });
    if (judges.length >= LIMITS.judges) refuse('too-many-judges', { limit: LIMITS.judges });
    const events: TournamentEvent[] = [{ type: 'judgeAdded', account }];
    const off = (['judgeCalls', 'judging'] as const).filter((key) => !view.settings[key]);
    if (judges.length === 0 && off.length > 0) {
      const changes = Object.fromEntries(off.map((key) => [key, true]));
      events.push({ type: 'settingsChanged', changes });
    }
    return events;
  },

  removeJudge({ judges }, { username }, context) {
    const account = accountNamed(context, username);
    if (!judges.some(({ id }) => id === account.id)) refuse('not-a-judge', { username });
    return [{ type: 'judgeRemoved', account }];
  },

  replaceLink: (_, { link }) => [{ type: 'linkReplaced', link }],
} satisfies Partial<Deciders>;
