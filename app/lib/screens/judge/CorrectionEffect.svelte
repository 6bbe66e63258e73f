<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf } from '$lib/live/text/names.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { Effect } from './correction.ts';

  const { moves, shouldBeIn, shouldBeOut, misplaced }: Effect = $props();

  const SHOWN = 10;

  const live = getTournament();
</script>

{#if misplaced.length > 0}
  <Notice tone="warn">{m.desk_effect_mismatch({ names: namesOf(live, misplaced) })}</Notice>
{:else}
  <p>{moves.length > 0 ? m.desk_effect_moves() : m.desk_effect_no_moves()}</p>
  {#if moves.length > 0}
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{m.name()}</th>
          <th scope="col">{m.desk_rank_now()}</th>
          <th scope="col">{m.desk_rank_then()}</th>
        </tr>
      </thead>
      <tbody>
        {#each moves.slice(0, SHOWN) as { id, from, to } (id)}
          <tr>
            <th scope="row">{live.nameOf(id)}</th>
            <td class="muted">{from}</td>
            <td style:color={to < from ? 'var(--good)' : 'var(--bad)'}>
              <strong>{to}</strong>
              <span aria-hidden="true">{to < from ? '↑' : '↓'}</span>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if moves.length > SHOWN}
      <p class="small muted">{m.desk_more({ count: moves.length - SHOWN })}</p>
    {/if}
  {/if}
  {#if shouldBeIn.length > 0}
    <Notice tone="warn">
      {m.desk_effect_cut({ names: namesOf(live, shouldBeIn), others: namesOf(live, shouldBeOut) })}
    </Notice>
  {/if}
{/if}

<style>
  .table :is(th, td) {
    padding-block: 0.3rem;
  }
</style>
