<script lang="ts">
  import { tournamentApi } from '$lib/shared/api/client.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import CrossTable from '$lib/live/parts/CrossTable.svelte';
  import StandingsTable from '$lib/live/parts/StandingsTable.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import { hasCrossTable } from '$view/plan.ts';
  import Download from '@lucide/svelte/icons/download';

  const live = getTournament();
</script>

<StandingsTable />
{#if hasCrossTable(live.view)}
  <h2 class="eyebrow">{m.cross_table()}</h2>
  <CrossTable />
{/if}
<div class="row no-print">
  <Button
    size="small"
    icon={Download}
    href="{tournamentApi(live.id)}/standings.csv?order=place"
    download=""
  >
    {m.desk_standings_csv()}
  </Button>
</div>
