<!-- @component The one view of who is absent, unpaid or without a list. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { inFull } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical, SEARCH_FROM, searchFor } from '$lib/shared/text/search.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import Check from '@lucide/svelte/icons/check';
  import { SvelteSet } from 'svelte/reactivity';
  import { getDesk } from '../desk.svelte.ts';
  import Absentees from './Absentees.svelte';
  import { lacksOf, type Lack } from './lacks.ts';
  import Tick from './Tick.svelte';

  const live = getTournament();
  const desk = getDesk();
  let query = $state('');
  let showsAll = $state(false);
  /** Those who were ticked here stay listed, so that a wrong tick can be taken back. */
  const ticked = new SvelteSet<ParticipantId>();

  const lacks = $derived(lacksOf(live.view, desk.facts));
  const players = $derived(alphabetical(live.participants.filter(({ dropped }) => !dropped)));
  const isReady = (id: ParticipantId): boolean => !lacks.some(({ ids }) => ids.has(id));
  const ready = $derived(players.filter(({ id }) => isReady(id)).length);
  const rows = $derived.by(() => {
    const fits = searchFor(query);
    return players.filter((player) => {
      const { id, name } = inFull(live, player);
      return query
        ? fits(`${live.nameOf(id)} ${name}`)
        : showsAll || ticked.has(id) || !isReady(id);
    });
  });

  function save({ tick }: Lack, id: ParticipantId, on: boolean): Promise<unknown> {
    ticked.add(id);
    return desk.send(tick!([id], on));
  }
</script>

{#if lacks.length > 0}
  <section class="stack" aria-label={m.door_ready()}>
    <div class="row">
      <h2>{m.door_ready_count({ ready, total: players.length })}</h2>
      {#each lacks as { kind, ids, summary } (kind)}
        {#if ids.size > 0}<Badge tone="warn">{summary}</Badge>{/if}
      {/each}
    </div>
    {#if players.length >= SEARCH_FROM}<SearchField
        label={m.search_name()}
        bind:value={query}
      />{/if}
    {#if rows.length > 0}
      <Paged items={rows} size={20} resetOn={query}>
        {#snippet children(shown)}
          <div class="card flush">
            <table class="table">
              <thead>
                <tr>
                  <th scope="col">{m.name()}</th>
                  {#each lacks as { kind, label } (kind)}
                    <th scope="col" class="mark">{label}</th>
                  {/each}
                </tr>
              </thead>
              <tbody>
                {#each shown as player (player.id)}
                  {const { id, name: fullName } = $derived(inFull(live, player))}
                  {const name = $derived(live.nameOf(id))}
                  <tr>
                    <th scope="row" class={{ muted: isReady(id) }}>
                      <span class="clamp">{name}</span>
                      {#if fullName !== player.name}<span class="clamp small muted">
                          {fullName}
                        </span>{/if}
                    </th>
                    {#each lacks as lack (lack.kind)}
                      <td class="mark">
                        {#if lack.tick}
                          <Tick
                            label="{lack.label}: {name}"
                            checked={!lack.ids.has(id)}
                            save={(on) => save(lack, id, on)}
                          />
                        {:else if lack.ids.has(id)}
                          <a class="small" href="/t/{live.id}/decks/{id}">
                            {m.door_list_missing()}
                          </a>
                        {:else}
                          <Check
                            size={18}
                            color="var(--good)"
                            role="img"
                            aria-label={m.door_list_given()}
                          />
                        {/if}
                      </td>
                    {/each}
                  </tr>
                {/each}
              </tbody>
            </table>
          </div>
        {/snippet}
      </Paged>
    {:else if query}
      <p class="muted">{m.nobody_found()}</p>
    {:else if players.length > 0}
      <Notice tone="good">{m.door_all_ready()}</Notice>
    {/if}
    <div class="row spread">
      {#if ready > 0}<Checkbox label={m.door_show_ready()} bind:checked={showsAll} />{/if}
      <Absentees />
    </div>
  </section>
{/if}

<style>
  section {
    --gap: 0.6rem;
  }

  table {
    table-layout: fixed;
  }

  .table tr > :first-child {
    text-align: start;
  }

  .table .mark {
    width: clamp(3.4rem, 16vw, 4.5rem);
    padding-inline: 0;
    text-align: center;
  }

  .table td.mark {
    padding-block: 0;
  }

  .mark :global(svg) {
    margin-inline: auto;
  }

  tbody th {
    font-weight: 560;
  }
</style>
