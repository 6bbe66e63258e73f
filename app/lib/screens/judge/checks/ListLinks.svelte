<!-- @component The way from a Judge's page to the deck checks and the lists. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { readsAllLists } from '$view/lists.ts';
  import Layers from '@lucide/svelte/icons/layers';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { shareChecked } from './share.ts';

  const live = getTournament();
  const checks = $derived(live.staff?.deckChecks);
</script>

{#if checks && readsAllLists(live.viewer)}
  <Button size="small" icon={ListChecks} href="/t/{live.id}/checks">
    {m.checks_title()}{checks.checked > 0 ? ` · ${shareChecked(checks)}` : ''}
  </Button>
  <Button size="small" icon={Layers} href="/t/{live.id}/decks?show=all">{m.decks_title()}</Button>
{/if}
