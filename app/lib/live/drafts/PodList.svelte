<!-- @component A draft's pods, each in seat order. With `ontap`, the names are buttons. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { seatName } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import { leaverLabel } from '$lib/shared/text/labels.ts';
  import { idsFound, SEARCH_FROM } from '$lib/shared/text/search.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import { numbered } from './pods.ts';

  interface Props {
    pools: ParticipantId[][];
    mine?: ParticipantId | null;
    picked?: ParticipantId;
    /** The figure stands at the end of a player's row. */
    figureOf?: (id: ParticipantId) => string | undefined;
    ontap?: (id: ParticipantId) => unknown;
  }

  const { pools, mine, picked, figureOf, ontap }: Props = $props();

  const PODS_ON_A_PAGE = 12;

  const live = getTournament();
  let query = $state('');

  const pods = $derived.by(() => {
    if (!query) return numbered(pools);
    const found = idsFound(live.names, query);
    return numbered(pools).filter(({ drafters }) => drafters.some((id) => found.has(id)));
  });
  const own = $derived(mine ? pods.findIndex(({ drafters }) => drafters.includes(mine)) : 0);
</script>

{#snippet line(id: ParticipantId, seat: number)}
  {const left = $derived(leaverLabel(live.participantsById.get(id)))}
  <span class="seat numeral muted">{seat}</span>
  <span class="name clamp">{seatName(live, id)}</span>
  {#if left}<Badge>{left}</Badge>{/if}
  <span class="figure small muted">{figureOf?.(id)}</span>
{/snippet}

{#if live.participants.length >= SEARCH_FROM}
  <SearchField label={m.search_name()} bind:value={query} />
{/if}
<Paged items={pods} size={PODS_ON_A_PAGE} around={own} resetOn={query}>
  {#snippet children(shown)}
    <div class="pods">
      {#each shown as { pod, drafters } (pod)}
        <section class="card flush">
          <div class="head row spread">
            <h3>{m.draft_pod_n({ pod })}</h3>
            <span class="small muted">{headcount(live.view.settings, drafters.length)}</span>
          </div>
          <ol role="list" aria-label={m.draft_pod_n({ pod })}>
            {#each drafters as id, index (index)}
              <li class={{ mine: id === mine }}>
                {#if ontap}
                  <button
                    type="button"
                    class="line"
                    aria-pressed={id === picked}
                    onclick={() => ontap(id)}
                  >
                    {@render line(id, index + 1)}
                  </button>
                {:else}
                  <div class="line">{@render line(id, index + 1)}</div>
                {/if}
              </li>
            {/each}
          </ol>
        </section>
      {:else}
        <p class="muted">{m.nobody_found()}</p>
      {/each}
    </div>
  {/snippet}
</Paged>

<style>
  .pods {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 16rem), 1fr));
    align-items: start;
    gap: 1rem;
  }

  .head {
    padding: 0.7rem 1rem;
  }

  li {
    border-top: 1px solid var(--line);
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    min-height: var(--tap);
    padding: 0.25rem 1rem;
    font: inherit;
    line-height: 1.2;
    color: inherit;
    text-align: start;
    background: none;
    border: 0;
    outline-offset: -3px;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--hover);
    }
  }

  button[aria-pressed='true'] {
    --muted: var(--on-amber);
    color: var(--on-amber);
    background: var(--amber);
  }

  .seat {
    flex: none;
    min-width: 1.1em;
    font-size: 1.25rem;
  }

  .name {
    font-weight: 620;
  }

  .figure {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
