<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Presentation from '@lucide/svelte/icons/presentation';
  import { factsOf } from '../event-facts.ts';
  import Facts from '../Facts.svelte';

  const live = getTournament();
  const { description } = $derived(live.view.settings);
</script>

<div class="card stack">
  {#if description}<p class="description">{description}</p>{/if}
  <Facts facts={factsOf(live.view, live.overview.size)} />
</div>

<Button icon={Presentation} href="/t/{live.id}/screen">{m.open_screen()}</Button>

<style>
  .description {
    white-space: pre-line;
  }
</style>
