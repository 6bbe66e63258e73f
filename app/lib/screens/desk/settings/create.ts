import { goto } from '$app/navigation';
import { failureText, request } from '$lib/shared/api/client.ts';
import { sendCommand } from '$lib/shared/api/commands.ts';
import { toast } from '$lib/shared/ui/toasts.svelte.ts';
import type { Settings } from '$protocol/settings.ts';
import type { ParticipantView } from '$protocol/view.ts';

async function enter(id: string, players: ParticipantView[], asAccounts: boolean): Promise<void> {
  if (players.length === 0) return;
  const names = players.map(({ name }) => name);
  const { participants = [] } = await sendCommand(
    id,
    asAccounts ? { type: 'addAccounts', usernames: names } : { type: 'addGuests', names },
  );
  for (const [index, participant] of participants.entries()) {
    const { group, members, division } = players[index]!;
    if (group || members || division)
      await sendCommand(id, { type: 'editParticipant', participant, group, members, division });
  }
}

/** Creates the Tournament, with players of an earlier one, and opens its desk. */
export async function create(settings: Settings, listed: ParticipantView[] = []): Promise<void> {
  const players = listed.map((one) => ({
    ...one,
    division: settings.divisions.find((name) => name === one.division),
  }));
  const { id } = await request<{ id: string }>('POST', '/api/tournaments', settings);
  // Neither a failure from here on nor going back may lead to a form that makes it a second time.
  try {
    await enter(
      id,
      players.filter(({ account }) => !account),
      false,
    );
    await enter(
      id,
      players.filter(({ account }) => account),
      true,
    );
  } catch (failure) {
    toast(failureText(failure), 'bad');
  }
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- served at the root
  await goto(`/t/${id}/desk`, { replaceState: true });
}
