<script lang="ts">
  import { forgetNote } from '$lib/offline/storage.ts';
  import NotFound from '$lib/shell/NotFound.svelte';
  import type { TournamentPage } from '$protocol/answers.ts';
  import { onMount, untrack, type Snippet } from 'svelte';
  import OfflineBar from './OfflineBar.svelte';
  import { LiveTournament, setTournament } from './tournament.svelte.ts';

  const { first, children }: { first: TournamentPage; children: Snippet } = $props();

  const live = setTournament(new LiveTournament(untrack(() => first)));
  onMount(() => live.follow());
  $effect(() => {
    if (live.gone) forgetNote(live.id);
  });
</script>

{#if live.gone}
  <NotFound />
{:else}
  <OfflineBar offline={live.connection === 'offline'} />
  <div data-connection={live.connection}>{@render children()}</div>
{/if}
