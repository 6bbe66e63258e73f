<script lang="ts">
  import { page } from '$app/state';
  import { forgetNote } from '$lib/shared/storage.ts';
  import type { PartsAnswer } from '$protocol/parts.ts';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { watchRoles } from './loss.svelte.ts';
  import OfflineBar from './OfflineBar.svelte';
  import { showsField } from './subscription.ts';
  import { LiveTournament, setTournament } from './tournament.svelte.ts';
  import WithField from './WithField.svelte';

  const { first, children }: { first: PartsAnswer; children: Snippet } = $props();

  const live = setTournament(new LiveTournament(untrack(() => first)));
  onMount(() => live.follow({}));
  watchRoles(live);
  $effect(() => {
    if (live.gone) forgetNote(live.id);
  });
</script>

{#if !live.gone}
  <OfflineBar offline={live.connection === 'offline'} />
  <div data-connection={live.connection}>
    {#if showsField(page.route)}<WithField {children} />{:else}{@render children()}{/if}
  </div>
{/if}
