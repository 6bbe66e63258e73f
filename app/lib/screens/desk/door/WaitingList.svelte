<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import type { ListedWaiter } from '$protocol/door.ts';
  import { isFieldFixed, isOver } from '$view/progress.ts';
  import X from '@lucide/svelte/icons/x';
  import { getDesk } from '../desk.svelte.ts';

  /** Fewer than this are taken off as quickly one by one. */
  const ALL_FROM = 5;

  const live = getTournament();
  const desk = getDesk();
  /** They are fixed when the question is asked, because a later one has not been looked at. */
  let removing = $state.raw<ListedWaiter[]>();

  const rows = $derived(desk.facts.waiting.map((waiter, i) => ({ ...waiter, place: i + 1 })));
  const mayAdmit = $derived(!isOver(live.view) && !isFieldFixed(live.view));
  const text = $derived.by(() => {
    if (!mayAdmit) return m.desk_field_fixed();
    if (live.view.openings.length > 0) return m.door_desk_admits();
    return live.view.settings.limit === null ? m.door_no_limit() : m.door_moves_up();
  });
</script>

<section class="stack" aria-label={m.door_waiting_list()}>
  <div class="row spread">
    <h2>{m.door_waiting_count({ count: rows.length })}</h2>
    {#if rows.length >= ALL_FROM}
      <Button size="small" variant="ghost" onclick={() => (removing = rows)}>
        {m.door_remove_all()}
      </Button>
    {/if}
  </div>
  <p class="small muted">{text}</p>
  {#if rows.length > 0}
    <Paged items={rows} size={10}>
      {#snippet children(shown)}
        <ol class="card flush divided" role="list">
          {#each shown as row (row.ticket)}
            {const { ticket, name, account, place } = $derived(row)}
            <li>
              <span class="numeral muted">{place}</span>
              <span class="name truncate">{name}</span>
              {#if account}<Badge tone="good">{m.desk_account()}</Badge>{/if}
              {#if mayAdmit}
                <Button
                  size="small"
                  aria-label={m.door_admit_name({ name })}
                  onclick={() => desk.send({ type: 'admitWaiting', tickets: [ticket] })}
                >
                  {m.door_admit()}
                </Button>
              {/if}
              <Button
                size="small"
                variant="ghost"
                icon={X}
                aria-label={m.door_remove_name({ name })}
                onclick={() => (removing = [row])}
              />
            </li>
          {/each}
        </ol>
      {/snippet}
    </Paged>
  {/if}
</section>

{#if removing}
  {const tickets = $derived(removing.map(({ ticket }) => ticket))}
  <Confirm
    title={removing.length > 1 ? m.door_remove_all() : m.door_remove_name(removing[0]!)}
    confirm={m.door_remove()}
    danger
    onconfirm={() => desk.send({ type: 'removeWaiting', tickets })}
    onclose={() => (removing = undefined)}
  >
    <p>{m.door_remove_text()}</p>
  </Confirm>
{/if}

<style>
  section {
    --gap: 0.5rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.4rem 0.5rem 0.4rem 1rem;
  }

  .numeral {
    min-width: 1.5em;
    font-size: 1.25rem;
  }

  .name {
    flex: 1;
    font-weight: 560;
  }
</style>
