<script lang="ts">
  import { readLists } from '$lib/live/decks/lists.ts';
  import { keepReading } from '$lib/live/keep-reading.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Lists from '$lib/screens/print/Lists.svelte';
  import Paper from '$lib/screens/print/Paper.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import BackLink from '$lib/shared/ui/BackLink.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import type { CardList } from '$protocol/decks.ts';
  import { readsAllLists } from '$view/lists.ts';
  import Printer from '@lucide/svelte/icons/printer';

  /** A tray holds a ream, and a browser slows down on many more pages. */
  const A_STACK = 500;

  const live = getTournament();
  let stack = $state(0);
  let onePerPage = $state(true);
  let read = $state.raw<{ ids: string; lists: CardList[] }>();
  let hasFailed = $state(false);

  const mayRead = $derived(readsAllLists(live.viewer));
  const all = $derived(alphabetical([...live.names].map(([id, name]) => ({ id, name }))));
  const stacks = $derived(Array.from({ length: Math.ceil(all.length / A_STACK) }, (_, i) => i));
  const playersIn = (one: number): typeof all => all.slice(one * A_STACK, (one + 1) * A_STACK);
  const players = $derived(playersIn(stack));
  const ids = $derived(players.map(({ id }) => id).join());

  $effect(() => {
    if (!mayRead) return;
    const asked = ids;
    return keepReading(
      () => readLists(live.id, asked ? asked.split(',') : []),
      (lists) => ([read, hasFailed] = [{ ids: asked, lists }, false]),
      () => (hasFailed = true),
    );
  });
</script>

<Title text="{m.lists_print()}: {live.view.settings.name}" />

<div class="page stack printing">
  <BackLink href="/t/{live.id}/decks?show=all" text={m.decks_all()} />
  <div class="no-print"><PageHeading title={m.lists_print()} /></div>
  {#if !mayRead}
    <EmptyState icon={Printer} title={m.checks_not_yours()} text={m.checks_not_yours_text()} />
  {:else if read?.ids !== ids}
    <Notice tone={hasFailed ? 'warn' : undefined}>
      {hasFailed ? m.not_loaded_yet() : m.lists_loading()}
    </Notice>
  {:else}
    <Paper hint={m.lists_print_hint()}>
      {#snippet choice()}
        {#if stacks.length > 1}
          <SelectField
            label={m.lists_stack()}
            options={stacks}
            textOf={(one) => `${playersIn(one)[0]!.name} – ${playersIn(one).at(-1)!.name}`}
            bind:value={stack}
          />
        {/if}
        <Checkbox label={m.lists_one_per_page()} bind:checked={onePerPage} />
      {/snippet}
      <Lists {players} lists={read.lists} {onePerPage} />
    </Paper>
  {/if}
</div>
