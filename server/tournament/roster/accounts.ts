import { leaving, waitersWith } from '../door/waiting-list.ts';
import type { TournamentEvent } from '../events.ts';
import type { AccountRef } from '../stored.ts';
import type { Tournament } from '../state.ts';
import { participantOf } from '../decision.ts';
import { inFull } from './short-names.ts';

/** Brings a Tournament in line with an Account as it is now. A repeat has no effect. */
export interface AccountChange {
  type: 'followAccount';
  account: AccountRef;
  deleted: boolean;
}

function renaming(tournament: Tournament, account: AccountRef): TournamentEvent[] {
  const { owner, handoverTo, coOrganizers, judges, participantOfAccount } = tournament;
  const participant = participantOfAccount[account.id];
  const listed =
    participant &&
    (tournament.details[participant]!.username ??
      inFull(tournament, participantOf(tournament, participant)).name);
  const names = [owner, handoverTo, ...coOrganizers, ...judges]
    .flatMap((official) => (official?.id === account.id ? official.username : []))
    .concat(waitersWith(tournament, [account.id]).map(({ name }) => name))
    .concat(listed ?? []);
  return names.some((name) => name !== account.username)
    ? [{ type: 'accountRenamed', account }]
    : [];
}

function succession({ view, coOrganizers: [longestServing] }: Tournament): TournamentEvent[] {
  if (longestServing) return [{ type: 'ownerChanged', account: longestServing }];
  if (view.settings.visibility === 'private') return [{ type: 'tournamentDeleted' }];
  // Links keep working, but nobody should sign up for an event that nobody runs.
  return [
    { type: 'ownerChanged', account: null },
    { type: 'settingsChanged', changes: { signUp: false } },
  ];
}

function deletion(tournament: Tournament, account: AccountRef): TournamentEvent[] {
  const { owner, handoverTo, coOrganizers, participantOfAccount } = tournament;
  const owns = owner?.id === account.id;
  const events = leaving(waitersWith(tournament, [account.id]));
  if (account.id in participantOfAccount) events.push({ type: 'accountDeleted', account });
  if (handoverTo && (owns || handoverTo.id === account.id)) {
    events.push({ type: 'handoverEnded', how: 'withdrawn' });
  }
  if (coOrganizers.some(({ id }) => id === account.id)) {
    events.push({ type: 'coOrganizerRemoved', account });
  }
  if (tournament.judges.some(({ id }) => id === account.id)) {
    events.push({ type: 'judgeRemoved', account });
  }
  return owns ? [...events, ...succession(tournament)] : events;
}

export const followAccount = (
  tournament: Tournament,
  { account, deleted }: AccountChange,
): TournamentEvent[] => (deleted ? deletion : renaming)(tournament, account);
