<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { isOver } from '$protocol/progress.ts';
  import LogOut from '@lucide/svelte/icons/log-out';
  import type { Situation } from './situation.ts';

  const { situation }: { situation?: Situation } = $props();

  const live = getTournament();
  let asking = $state(false);

  const { view, viewer } = $derived(live);
  const me = $derived(live.participantsById.get(viewer.participant ?? ''));
  const isOut = $derived(situation?.kind === 'missed-cut' || situation?.kind === 'knocked-out');
  const consequence = $derived.by(() => {
    if (view.status === 'registration') return m.drop_before_start();
    if (view.status === 'cut' || view.settings.system !== 'swiss') return m.drop_forfeits();
    return situation?.kind === 'match' && !situation.match.wins
      ? m.drop_in_match()
      : m.drop_plain();
  });
</script>

{#if me && !me.dropped && !isOut && !isOver(view) && view.settings.mode === 'live'}
  <div class="no-print">
    <Button variant="ghost" icon={LogOut} onclick={() => (asking = true)}>{m.drop_start()}</Button>
  </div>
  {#if asking}
    <Confirm
      title={m.drop_question()}
      confirm={m.drop_confirm()}
      danger
      onconfirm={() => live.send({ type: 'drop' })}
      onclose={() => (asking = false)}
    >
      <p>{consequence}</p>
    </Confirm>
  {/if}
{/if}

<style>
  div {
    --ink: var(--muted);
    text-align: center;
  }
</style>
