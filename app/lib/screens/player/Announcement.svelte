<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { isOver } from '$view/progress.ts';

  const live = getTournament();
</script>

{#if live.view.owner === null && !isOver(live.view)}
  <Notice tone="warn">{m.tournament_unattended()}</Notice>
{/if}
{#if live.view.announcement}
  <div class="card" role="alert">
    <p class="eyebrow">{m.announcement()}</p>
    <p>{live.view.announcement.text}</p>
  </div>
{/if}

<style>
  div.card {
    --muted: var(--on-amber);
    padding: 0.75rem 1.25rem;
    font-weight: 620;
    white-space: pre-line;
    color: var(--on-amber);
    background: var(--amber);
    border-color: transparent;
  }
</style>
