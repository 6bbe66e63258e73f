<!-- @component The way from a Tournament's page to its decks, for those who have any to see. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import { isOver } from '$view/progress.ts';
  import Layers from '@lucide/svelte/icons/layers';

  const live = getTournament();
  const isFinished = $derived(live.view.status === 'finished');
  const { listsRequired, openLists } = $derived(live.view.settings);
</script>

{#if live.viewer.participant && (listsRequired || openLists !== 'none') && !isOver(live.view)}
  <Lazy load={() => import('./ListCard.svelte')} props={{ participant: live.viewer.participant }} />
{/if}
{#if isFinished || live.viewer.participant}
  <Button class="no-print" icon={Layers} href="/t/{live.id}/decks">
    {isFinished ? m.decks_shared_lists() : m.decks_my_deck()}
  </Button>
{/if}
