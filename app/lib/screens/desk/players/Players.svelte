<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { isFieldFixed, isOver } from '$view/progress.ts';
  import { areDivisionsFixed } from '$view/settings.ts';
  import Divisions from '../divisions/Divisions.svelte';
  import AddNames from './AddNames.svelte';
  import PlayerList from './PlayerList.svelte';

  const live = getTournament();
  const { settings } = $derived(live.view);
  const count = $derived(live.participants.length);
  const isDividing = $derived(
    settings.divisions.length > 0 && !areDivisionsFixed(live.view) && !isOver(live.view),
  );
</script>

{#if isFieldFixed(live.view) && !isOver(live.view)}
  <Notice>{m.desk_field_fixed()}</Notice>
{:else if !isOver(live.view)}
  <section class="card stack no-print" aria-label={m.desk_add_players()}>
    <AddNames />
  </section>
{/if}
{#if settings.limit !== null && count > settings.limit}
  <Notice tone="warn">{m.desk_over_limit({ count, limit: settings.limit })}</Notice>
{/if}
{#if count > 0 && isDividing}<Divisions />{/if}
{#if count > 0}<PlayerList />{/if}

<style>
  section {
    --gap: 0.75rem;
  }
</style>
