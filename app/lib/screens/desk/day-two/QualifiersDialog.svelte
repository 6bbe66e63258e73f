<script lang="ts">
  import type { ParticipantId, Standing } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { SEARCH_FROM, searchFor } from '$lib/shared/text/search.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { getDesk } from '../desk.svelte.ts';
  import PlayerDialog from '../players/PlayerDialog.svelte';

  const { name, onclose }: { name: string; onclose: () => void } = $props();

  const ROWS_ON_A_PAGE = 20;

  const live = getTournament();
  const desk = getDesk();
  let query = $state('');
  let opened = $state<ParticipantId>();

  const entrants = $derived(new Set(live.entrants));
  const going = $derived(live.standings.filter(({ id }) => entrants.has(id)));
  const others = $derived(
    live.standings.filter(({ id }) => {
      const { dropped, absent } = live.participantsById.get(id) ?? {};
      return !entrants.has(id) && !dropped && !absent;
    }),
  );
  const missed = $derived(others.filter(({ points }) => points === others[0]!.points));
  const participant = $derived(opened && live.participantsById.get(opened));
  const fits = $derived(searchFor(query));

  function changePlan(): void {
    onclose();
    desk.isPlanning = true;
  }
</script>

{#snippet list(title: string, rows: Standing[])}
  <h3 class="eyebrow">{title} · {rows.length}</h3>
  <Paged
    items={rows.filter(({ id }) => fits(live.nameOf(id)))}
    size={ROWS_ON_A_PAGE}
    resetOn={query}
  >
    {#snippet children(shown)}
      <ol class="divided" role="list" aria-label={title}>
        {#each shown as { id, rank, points } (id)}
          <li>
            <button type="button" aria-haspopup="dialog" onclick={() => (opened = id)}>
              <span class="numeral muted">{rank}</span>
              <span class="clamp">{live.nameOf(id)}</span>
              <span class="small muted">{m.desk_points({ count: points })}</span>
              <ChevronRight size={18} color="var(--muted)" />
            </button>
          </li>
        {/each}
      </ol>
    {/snippet}
  </Paged>
{/snippet}

<Dialog title={m.gate_title({ name })} {onclose}>
  <p class="small muted">{m.gate_drop_hint()}</p>
  {#if going.length >= SEARCH_FROM}<SearchField label={m.search_name()} bind:value={query} />{/if}
  {@render list(m.gate_in(), going)}
  {#if missed.length > 0}{@render list(m.gate_out(), missed)}{/if}
  <Button onclick={changePlan}>{m.gate_change()}</Button>
</Dialog>
{#if participant}<PlayerDialog {participant} onclose={() => (opened = undefined)} />{/if}

<style>
  h3 {
    margin-bottom: -0.75rem;
  }

  button {
    display: grid;
    grid-template-columns: 2.2rem minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    min-height: var(--tap);
    padding: 0;
    text-align: start;
    background: none;
    border: 0;
  }

  .numeral {
    font-size: 1.2rem;
  }
</style>
