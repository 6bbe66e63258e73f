<!-- @component Puts the viewer's table in the Judges' queue, and shows how far it has come. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Hand from '@lucide/svelte/icons/hand';

  const { table }: { table: number } = $props();

  const ANSWER_SHOWN_MS = 120_000;

  const live = getTournament();
  const round = $derived(live.view.rounds.length);
  const place = $derived(live.player?.callPlace ?? 0);
  const isQueued = $derived(place > 0);

  let wasClosed = $state(false);
  let expectsJudge = false;

  $effect(() => {
    wasClosed = expectsJudge && !isQueued;
    expectsJudge = isQueued;
    const timer = setTimeout(() => (wasClosed = false), ANSWER_SHOWN_MS);
    return () => clearTimeout(timer);
  });

  async function withdraw(): Promise<void> {
    expectsJudge = false;
    await live.send({ type: 'closeJudgeCall', round, table });
  }
</script>

<div class="stack" style:--gap="0.5rem">
  <div role="status">
    {#if isQueued}
      <Notice tone="warn">
        <strong>{m.call_made()}</strong>
        {place === 1 ? m.call_next() : m.call_place({ place })}
      </Notice>
    {:else if wasClosed}
      <Notice>{m.call_closed()}</Notice>
    {/if}
  </div>
  {#if isQueued}
    <Button variant="ghost" onclick={withdraw}>{m.call_withdraw()}</Button>
  {:else if live.connection === 'offline'}
    <p class="small muted">{m.call_offline()}</p>
  {:else}
    <Button icon={Hand} onclick={() => live.send({ type: 'callJudge', round })}>
      {m.call_judge()}
    </Button>
  {/if}
</div>
