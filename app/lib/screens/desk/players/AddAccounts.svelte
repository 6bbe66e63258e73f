<script lang="ts">
  import { page } from '$app/state';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { someOf } from '$lib/live/text/names.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import AtSign from '@lucide/svelte/icons/at-sign';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { getDesk } from '../desk.svelte.ts';

  const live = getTournament();
  const desk = getDesk();
  let typed = $state<string>();

  async function add(usernames: string[]): Promise<void> {
    await desk.send({ type: 'addAccounts', usernames });
    toast(m.desk_added({ names: someOf(usernames) }));
  }

  const usernamesIn = (text: string): string[] =>
    text
      .split(/[,;]/)
      .map((username) => username.trim().replace(/^@/, ''))
      .filter(Boolean);
</script>

{#if !live.viewer.participant}
  <Button size="small" icon={UserPlus} onclick={() => add([page.data.me.account.username])}>
    {m.desk_play_too()}
  </Button>
{/if}
<Button size="small" icon={AtSign} onclick={() => (typed = '')}>{m.desk_add_account()}</Button>

{#if typed !== undefined}
  <Confirm
    title={m.desk_add_account()}
    confirm={m.desk_add()}
    onconfirm={() => add(usernamesIn(typed ?? ''))}
    onclose={() => (typed = undefined)}
  >
    <TextField
      label={m.username()}
      hint={m.desk_usernames_hint()}
      required
      autocapitalize="none"
      autocomplete="off"
      bind:value={typed}
    />
  </Confirm>
{/if}
