<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Flaps from '$lib/shared/ui/Flaps.svelte';

  const { table }: { table: number } = $props();
</script>

<section class="card felt" aria-label={m.meeting_title()}>
  <p class="table" role="img" aria-label={m.table_n({ table })}>
    <span class="eyebrow">{m.table()}</span>
    <Flaps text={String(table)} />
  </p>
  <div>
    <h2>{m.meeting_title()}</h2>
    <p class="small muted">{m.meeting_take_seat()}</p>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 1.25rem;
  }

  .table {
    display: grid;
    gap: 0.25rem;
    width: auto;
    font-size: 3.5rem;
  }

  h2 {
    color: var(--amber);
  }
</style>
