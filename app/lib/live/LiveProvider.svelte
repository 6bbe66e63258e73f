<script lang="ts">
  import { page } from '$app/state';
  import { forgetNote } from '$lib/shared/storage.ts';
  import type { TournamentPage } from '$protocol/answers.ts';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { watchRoles } from './loss.svelte.ts';
  import OfflineBar from './OfflineBar.svelte';
  import { LiveTournament, setTournament } from './tournament.svelte.ts';

  const { first, children }: { first: TournamentPage; children: Snippet } = $props();

  const live = setTournament(new LiveTournament(untrack(() => first)));
  onMount(() => live.follow());
  watchRoles(live);
  $effect(() => {
    if (live.gone) forgetNote(live.id);
  });
</script>

{#if !live.gone}
  <OfflineBar offline={live.connection === 'offline'} />
  <div data-connection={live.connection}>
    {#if !live.brief || page.route.id === '/t/[id]'}{@render children()}{/if}
  </div>
{/if}
