import { goto } from '$app/navigation';
import { failureText, request, tournamentApi } from '$lib/shared/api/client.ts';
import { sendCommand } from '$lib/shared/api/commands.ts';
import { toast } from '$lib/shared/ui/toasts.svelte.ts';
import type { Desk } from '$protocol/answers.ts';
import type { Command } from '$tournament/commands.ts';
import type { Settings } from '$protocol/settings.ts';
import type { ParticipantView } from '$protocol/view.ts';

/** Guests come as regulars, whose phones the new Tournament knows. */
async function addingGuests(earlier: string, guests: ParticipantView[]): Promise<Command> {
  const withPhone = new Set(
    (await request<Desk>('GET', `${tournamentApi(earlier)}/desk`)).guestsWithPhone,
  );
  const regulars = guests.map(({ id, name }) => ({
    participant: id,
    name,
    hasPhone: withPhone.has(id),
  }));
  return { type: 'addRegulars', tournament: earlier, regulars };
}

/** The players are either all Guests or all Accounts. */
async function enter(id: string, earlier: string, players: ParticipantView[]): Promise<void> {
  if (players.length === 0) return;
  const { participants = [] } = await sendCommand(
    id,
    players[0]!.account
      ? { type: 'addAccounts', usernames: players.map(({ name }) => name) }
      : await addingGuests(earlier, players),
  );
  for (const [index, participant] of participants.entries()) {
    const { group, members, division } = players[index]!;
    if (group || members || division)
      await sendCommand(id, { type: 'editParticipant', participant, group, members, division });
  }
}

/** Creates the Tournament, with players of an earlier one, and opens its desk. */
export async function create(
  settings: Settings,
  listed: ParticipantView[] = [],
  earlier = '',
): Promise<void> {
  const players = listed.map((one) => ({
    ...one,
    division: settings.divisions.find((name) => name === one.division),
  }));
  const guests = players.filter(({ account }) => !account);
  const accounts = players.filter(({ account }) => account);
  const { id } = await request<{ id: string }>('POST', '/api/tournaments', settings);
  // Neither a failure from here on nor going back may lead to a form that makes it a second time.
  try {
    await enter(id, earlier, guests);
    await enter(id, earlier, accounts);
  } catch (failure) {
    toast(failureText(failure), 'bad');
  }
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- served at the root
  await goto(`/t/${id}/desk`, { replaceState: true });
}
