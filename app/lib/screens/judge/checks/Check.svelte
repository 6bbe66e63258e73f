<!-- @component One deck check: its timer, and each player's list to count against. -->
<script lang="ts">
  import { readLists } from '$lib/live/decks/lists.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { keepTrying } from '$lib/shared/api/healing.ts';
  import { formatTimeLeft } from '$lib/shared/text/format.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Tabs from '$lib/shared/ui/Tabs.svelte';
  import { extraTimeFor, type DeckCheckView } from '$protocol/deck-checks.ts';
  import type { CardList } from '$protocol/decks.ts';
  import Timer from '@lucide/svelte/icons/timer';
  import { onMount, untrack } from 'svelte';
  import { minutesOf } from '../extra-time.ts';
  import TablePlayers from '../TablePlayers.svelte';
  import Counting from './Counting.svelte';
  import { Ticks } from './ticks.svelte.ts';

  const { check, onclose }: { check: DeckCheckView; onclose: () => Promise<void> } = $props();

  const live = getTournament();
  const ticks = untrack(() => new Ticks(`${live.id}:${check.id}`));
  let lists = $state.raw<CardList[]>();
  let hasFailed = $state(false);
  let shown = $state(untrack(() => check.seats[0]!));
  let isCancelling = $state(false);

  const { id, table, seats, startedAt, givenMs } = $derived(check);
  const tookMs = $derived(Math.max(0, live.now - (startedAt ?? Infinity)));
  const tabs = $derived(seats.map((seat) => ({ id: seat, label: live.nameOf(seat) })));
  const list = $derived(lists?.find(({ participant }) => participant === shown));

  onMount(() =>
    keepTrying(async () => {
      lists = await readLists(live.id, seats).catch(() => undefined);
      hasFailed = lists === undefined;
      return !hasFailed;
    }),
  );

  async function cancel(): Promise<void> {
    await live.send({ type: 'cancelDeckCheck', check: id });
    await onclose();
  }
</script>

<section class="card felt stack" aria-label={m.table_n({ table })}>
  <div class="row spread">
    <h2>{m.table_n({ table })}</h2>
    {#if startedAt !== null && givenMs === null}
      <span class="numeral" role="timer">{formatTimeLeft(tookMs)}</span>
    {/if}
  </div>
  {#if startedAt === null}
    <p class="muted">{m.checks_start_hint()}</p>
    <Button
      variant="primary"
      icon={Timer}
      onclick={() => live.send({ type: 'startDeckCheck', check: id })}
    >
      {m.checks_start()}
    </Button>
  {:else if givenMs === null}
    <Button variant="primary" onclick={() => live.send({ type: 'endDeckCheck', check: id })}>
      {live.view.clock
        ? m.checks_end_with({ minutes: minutesOf(extraTimeFor(tookMs)) })
        : m.checks_end()}
    </Button>
  {:else}
    <p role="status">
      {givenMs > 0 ? m.checks_ended_with({ minutes: minutesOf(givenMs) }) : m.checks_ended()}
    </p>
    <Button onclick={onclose}>{m.checks_back()}</Button>
  {/if}
</section>

<Tabs label={m.decks_title()} {tabs} bind:selected={shown}>
  {#if list}
    <Counting {list} {ticks} />
  {:else if lists}
    <Notice tone={live.view.settings.listsRequired ? 'warn' : undefined}>
      {m.checks_no_list({ name: live.nameOf(shown) })}
    </Notice>
  {:else if hasFailed}
    <Notice tone="warn">{m.not_loaded_yet()}</Notice>
  {/if}
</Tabs>

<div class="card"><TablePlayers {seats} /></div>
<Button variant="ghost" onclick={() => (isCancelling = true)}>{m.checks_cancel()}</Button>

{#if isCancelling}
  <Confirm
    title={m.checks_cancel_question({ table })}
    confirm={m.checks_cancel()}
    danger
    onconfirm={cancel}
    onclose={() => (isCancelling = false)}
  >
    <p>
      {givenMs ? m.checks_cancel_given({ minutes: minutesOf(givenMs) }) : m.checks_cancel_text()}
    </p>
  </Confirm>
{/if}

<style>
  section {
    --gap: 0.5rem;
    padding-block: 0.85rem;
  }

  .numeral {
    font-size: 2.25rem;
  }
</style>
