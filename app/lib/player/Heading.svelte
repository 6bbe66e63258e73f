<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';

  const live = getTournament();
</script>

<div class="heading">
  <h1>{live.view.settings.name}</h1>
  {#if live.viewer.organizer}
    <Button size="small" icon={ClipboardList} href="/t/{live.id}/desk">{m.open_desk()}</Button>
  {/if}
</div>

{#if live.viewer.handoverOffered}
  <div class="offer">
    <Notice tone="warn">
      <div class="row spread">
        <p>{m.handover_offer({ name: live.view.owner ?? '' })}</p>
        <div class="row">
          {#each [true, false] as accept (accept)}
            <Button size="small" onclick={() => live.send({ type: 'answerHandover', accept })}>
              {accept ? m.handover_accept() : m.handover_decline()}
            </Button>
          {/each}
        </div>
      </div>
    </Notice>
  </div>
{/if}

<style>
  .heading,
  .offer {
    grid-column: 1 / -1;
  }

  .heading {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
  }

  h1 {
    font-size: clamp(1.4rem, 1rem + 2vw, 2.5rem);
  }
</style>
