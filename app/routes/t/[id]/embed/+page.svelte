<script lang="ts">
  import StandingsTable from '$lib/live/parts/StandingsTable.svelte';
  import { latestRoundName } from '$lib/live/text/rounds.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import { statusLabels } from '$lib/shared/text/labels.ts';
  import { isOver } from '$view/progress.ts';
  import { onMount } from 'svelte';

  const live = getTournament();
  const { view } = $derived(live);
  const hasStarted = $derived(view.rounds.length > 0);

  // The router would show another page inside the frame without asking the server, which forbids
  // that. The attribute stays for the error page, too.
  onMount(() => document.body.setAttribute('data-sveltekit-reload', ''));
</script>

<Title text="{m.standings()}: {view.settings.name}" />
<svelte:head><base target="_blank" /></svelte:head>

<div class="stack">
  {#if view.settings.visibility !== 'public'}
    <p class="muted">{m.embed_not_public()}</p>
  {:else}
    <div class="row spread">
      <h1><a href="/t/{live.id}">{view.settings.name}</a></h1>
      <span class="muted">
        {hasStarted && !isOver(view) ? latestRoundName(live) : statusLabels[view.status]()}
      </span>
    </div>
    {#if hasStarted}<StandingsTable />{:else}<p class="muted">{m.embed_no_round()}</p>{/if}
  {/if}
</div>

<style>
  .stack {
    --gap: 0.6rem;
    padding: 0.75rem;
  }

  h1 {
    min-width: 0;
    font-size: 1.4rem;
  }

  a {
    color: inherit;
    text-decoration: none;
  }
</style>
