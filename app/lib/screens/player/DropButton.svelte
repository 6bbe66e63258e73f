<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import { isOver } from '$view/progress.ts';
  import type { Situation } from '$view/situation.ts';
  import LogOut from '@lucide/svelte/icons/log-out';
  import { onDemand } from './on-demand.svelte.ts';

  const { situation }: { situation?: Situation } = $props();

  const live = getTournament();
  let asking = $state(false);

  const { view, viewer } = $derived(live);
  const me = $derived(live.participantsById.get(viewer.participant ?? ''));
  const isOut = $derived(situation?.kind === 'missed-cut' || situation?.kind === 'knocked-out');
</script>

{#if me && !me.dropped && !isOut && !isOver(view) && view.settings.mode === 'live'}
  <div class="no-print">
    <Button variant="ghost" icon={LogOut} onclick={() => (asking = true)}>{m.drop_start()}</Button>
  </div>
  {#if asking}
    <Lazy load={onDemand.dropDialog} props={{ situation, onclose: () => (asking = false) }} asked />
  {/if}
{/if}

<style>
  div {
    --ink: var(--muted);
    text-align: center;
  }
</style>
