<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { getDesk } from '../desk.svelte.ts';

  const live = getTournament();
  const desk = getDesk();
  /** The command names the Round to come, so that it can take back no Round that was played. */
  let round = $state<number>();
</script>

<Button
  size="small"
  variant="ghost"
  icon={Undo}
  onclick={() => (round = live.view.rounds.length + 1)}
>
  {m.draft_take_back()}
</Button>

{#if round}
  <Confirm
    title={m.draft_take_back()}
    confirm={m.desk_take_back_confirm()}
    onconfirm={() => desk.advance({ type: 'takeBackRound', round })}
    onclose={() => (round = undefined)}
  >
    <p>{m.draft_take_back_text()}</p>
  </Confirm>
{/if}
