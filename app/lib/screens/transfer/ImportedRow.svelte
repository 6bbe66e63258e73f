<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { statusLabels } from '$lib/shared/text/labels.ts';
  import { someOf } from '$lib/live/text/names.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { ImportedTournament } from '$protocol/transfer.ts';

  const { tournament }: { tournament: ImportedTournament } = $props();
  const { id, name, participants, rounds, status, checkPlan, playersLeftOut } =
    $derived(tournament);
</script>

<li class="stack">
  <div class="row spread">
    <div class="what">
      <strong>{name}</strong>
      <p class="small muted">
        {m.player_count({ count: participants })} · {m.round_count({ count: rounds })} ·
        {statusLabels[status]()}
      </p>
    </div>
    <Button variant="primary" href="/t/{id}/desk" aria-label={m.import_open_named({ name })}>
      {m.import_open()}
    </Button>
  </div>
  {#if rounds === 0}<Notice>{m.import_no_pairings()}</Notice>{/if}
  {#if checkPlan}<Notice>{m.import_check_plan()}</Notice>{/if}
  {#if playersLeftOut}<Notice>{m.import_left_out({ names: someOf(playersLeftOut) })}</Notice>{/if}
</li>

<style>
  li {
    --gap: 0.6rem;
    padding: 1rem 1.25rem;
  }

  .what {
    flex: 1 1 12rem;
    min-width: 0;
  }
</style>
