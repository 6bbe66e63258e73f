<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { phaseAt } from '$view/plan.ts';
  import { untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { podSizesText, readPodSizes } from './pod-sizes.ts';
  import type { Seating } from './seating.ts';

  interface Props {
    seating: Seating;
    /** `players` counts those who are to be seated. */
    players: number;
    onclose: () => void;
  }

  const { seating, players, onclose }: Props = $props();

  const live = getTournament();
  const desk = getDesk();
  let text = $state(
    untrack(() => podSizesText(seating.pools.flatMap(({ length }) => length || []))),
  );

  const sizes = $derived(readPodSizes(text));
  const sum = $derived(sizes?.reduce((all, size) => all + size));
  const hasByes = $derived(
    live.view.settings.tableSize === 2 && !phaseAt(live.view, seating.phase).acrossPools,
  );
  const odd = $derived(hasByes ? (sizes?.filter((size) => size % 2 === 1).length ?? 0) : 0);

  async function onsubmit(): Promise<void> {
    await desk.send({ type: 'resizePools', sizes: sizes! });
    onclose();
  }
</script>

<Dialog title={m.draft_sizes()} {onclose} cancel>
  <Form submit={m.draft_sizes_confirm()} disabled={sum !== players} {onsubmit}>
    <TextField
      label={m.draft_sizes_label()}
      hint={m.draft_sizes_hint({ players })}
      autocomplete="off"
      bind:value={text}
    />
    <div aria-live="polite">
      {#if sum === undefined}
        <Notice tone="warn">{m.draft_sizes_unreadable()}</Notice>
      {:else if sum !== players}
        <Notice tone="warn">
          {m.draft_sizes_sum({ sum, players: headcount(live.view.settings, players) })}
        </Notice>
      {:else if odd > 0}
        <Notice>{m.draft_sizes_odd({ count: odd })}</Notice>
      {/if}
    </div>
    {#if seating.isPosted}<Notice tone="warn">{m.draft_sizes_posted()}</Notice>{/if}
  </Form>
</Dialog>
