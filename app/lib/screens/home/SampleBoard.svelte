<!-- @component A picture of the venue screen. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Flaps from '$lib/shared/ui/Flaps.svelte';

  const rows = [
    ['Ada', '04', 'Noor'],
    ['Bruno', '11', 'Yuki'],
    ['Chiara', '02', 'Malik'],
    ['Dmitri', '07', 'Sofia'],
  ] as const;
</script>

<div class="board divided" aria-hidden="true">
  <div class="row spread">
    <span class="round">{m.round_n_of({ round: 3, total: 5 })}</span>
    <span class="clock numeral">42:17</span>
  </div>
  {#each rows as [name, table, opponent] (name)}
    <div class="row">
      <span class="number"><Flaps text={table} /></span>
      <strong>{name}</strong>
      <span class="muted">{m.versus({ name: opponent })}</span>
    </div>
  {/each}
</div>

<style>
  .board {
    padding: 0.5rem 1.25rem;
    font-size: 1.35rem;
    font-stretch: 80%;
    background: var(--sunken);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    box-shadow: var(--shadow-high);
  }

  .row {
    --gap: 0.75rem;
    padding-block: 0.6rem;
  }

  .round {
    font-weight: 700;
    color: var(--amber);
  }

  .clock {
    font-size: clamp(2.5rem, 13vw, 3.5rem);
  }

  .number {
    display: flex;
    font-size: 2rem;
  }

  strong {
    flex: 1;
  }
</style>
