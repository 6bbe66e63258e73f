<script lang="ts">
  import { tournamentApi } from '$lib/shared/api/client.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Download from '@lucide/svelte/icons/download';

  const live = getTournament();
  const files = $derived({
    export: m.export_whole,
    'standings.csv?order=place': m.export_standings,
    'matches.csv': m.export_matches,
    ...(live.view.settings.judging && {
      'penalties.csv': m.penalty_csv,
      'players.csv': m.players_csv,
    }),
  });
</script>

<section class="card stack" aria-label={m.export_title()} style:--gap="0.75rem">
  <h2>{m.export_title()}</h2>
  <p class="muted">{m.export_text()}</p>
  <div class="row">
    {#each Object.entries(files) as [path, label] (path)}
      <Button icon={Download} href="{tournamentApi(live.id)}/{path}" download="">{label()}</Button>
    {/each}
  </div>
</section>
