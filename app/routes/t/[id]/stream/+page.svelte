<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Scoreboard from '$lib/screens/coverage/Scoreboard.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import { featuredIn } from '$view/feature.ts';

  const live = getTournament();
  const match = $derived(featuredIn(live.view));
</script>

<Title text="{m.feature_match()}: {live.view.settings.name}" />
<svelte:head>
  <!-- The video shows through the page, and its viewers are not told of a lost connection. -->
  <style>
    html:root {
      color-scheme: normal;
      background: none;
    }

    main > [role='status'] {
      display: none;
    }
  </style>
</svelte:head>

{#if match}<Scoreboard {match} />{/if}
