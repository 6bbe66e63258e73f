<!-- @component The share of the field that is checked, the next pick, and this Round's checks. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import { formatTimeLeft } from '$lib/shared/text/format.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import type { DeckChecksView } from '$protocol/deck-checks.ts';
  import { roundInPlay } from '$view/progress.ts';
  import Dices from '@lucide/svelte/icons/dices';
  import { shareChecked } from './share.ts';

  const { checks, onopen }: { checks: DeckChecksView; onopen: (check: number) => Promise<void> } =
    $props();

  const live = getTournament();
  let isChoosing = $state(false);
  let table = $state<number | null>(null);

  const { checked, field } = $derived(checks);
  const latestFirst = $derived(checks.inRound.toReversed());

  async function pick(asked?: number): Promise<void> {
    const round = live.view.rounds.length;
    const { version } = await live.send({ type: 'pickDeckCheck', round, table: asked });
    await onopen(version);
  }
</script>

<section class="card felt stack">
  <div class="row spread">
    <p>{m.checks_share({ checked, players: headcount(live.view.settings, field) })}</p>
    <strong class="numeral">{shareChecked(checks)}</strong>
  </div>
  <div class="bar"><span style:width="{(100 * checked) / (field || 1)}%"></span></div>
  {#if roundInPlay(live.view)}
    <Button variant="primary" icon={Dices} onclick={() => pick()}>{m.checks_pick()}</Button>
    <Button onclick={() => (isChoosing = true)}>{m.checks_choose()}</Button>
    <p class="small muted">{m.checks_pick_hint()}</p>
  {:else}
    <p class="muted">{m.checks_no_round()}</p>
  {/if}
</section>

{#if latestFirst.length > 0}
  <h2 class="eyebrow">{m.checks_this_round()}</h2>
  <Paged items={latestFirst} size={20}>
    {#snippet children(shown)}
      <ul class="card flush divided" role="list">
        {#each shown as check (check.id)}
          <li>
            <a href="?check={check.id}">
              <span class="numeral">
                <span class="visually-hidden">{m.table()}</span>
                {check.table}
              </span>
              <strong class="clamp">{check.seats.map(live.nameOf).join(' – ')}</strong>
              {#if check.givenMs !== null}
                <Badge tone="good">{m.checks_done()}</Badge>
              {:else if check.startedAt !== null}
                <Badge tone="warn">{formatTimeLeft(Math.max(0, live.now - check.startedAt))}</Badge>
              {:else}
                <Badge>{m.checks_picked()}</Badge>
              {/if}
            </a>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Paged>
{/if}

{#if isChoosing}
  <Dialog title={m.checks_choose()} onclose={() => (isChoosing = false)}>
    <Form submit={m.checks_choose_submit()} onsubmit={() => pick(table!)}>
      <NumberField label={m.table()} required min="1" bind:value={table} />
    </Form>
  </Dialog>
{/if}

<style>
  section {
    --gap: 0.6rem;
  }

  .numeral {
    position: relative;
    font-size: 1.8rem;
  }

  .bar {
    height: 0.5rem;
    margin-bottom: 0.4rem;
    overflow: hidden;
    background: #fff3;
    border-radius: 0.25rem;
  }

  .bar span {
    display: block;
    height: 100%;
    background: var(--amber);
  }

  a {
    display: grid;
    grid-template-columns: minmax(1.75rem, auto) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.75rem;
    padding: 0.6rem 1.25rem;
    color: inherit;
    text-decoration: none;
    outline-offset: -3px;
  }
</style>
