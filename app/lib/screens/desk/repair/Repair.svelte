<!-- @component Offers a repair when something that just happened calls for one. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { keep, recall } from '$lib/shared/storage.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf } from '$lib/live/text/names.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import type { RoundView } from '$protocol/view.ts';
  import { onDestroy, onMount, untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { freeWinsIn, idlePair, needsOf, type Needs } from './needs.ts';
  import { proposeRepair } from './propose.ts';
  import RepairDialog from './RepairDialog.svelte';

  const { round }: { round: RoundView } = $props();

  const texts = {
    corrected: m.repair_offer_corrected,
    gone: m.repair_offer_gone,
    missing: m.desk_stale_missing,
    displaced: m.repair_offer_displaced,
    idle: m.repair_offer_idle,
  };

  const live = getTournament();
  const desk = getDesk();
  const needs = $derived(needsOf(live, round, desk.facts));
  const key = untrack(() => `kept:repair ${live.id} ${live.view.rounds.length}`);
  /**
   * The Organizer has chosen to leave these needs unrepaired. Nothing is offered until this
   * browser's memory of them is read.
   */
  let accepted = $state.raw<Partial<Needs>>(untrack(() => needs));

  const reasons = $derived(
    (['corrected', 'gone', 'missing', 'displaced', 'idle'] as const).flatMap((kind) => {
      const known = new Set(accepted[kind]);
      const ids = needs[kind].filter((id) => !known.has(id));
      return ids.length > 0 ? texts[kind]({ names: namesOf(live, ids) }) : [];
    }),
  );
  const onlySeats = $derived(
    needs.corrected.length + needs.gone.length + needs.displaced.length === 0,
  );
  const isPlaying = $derived(
    round.matches.some(({ wins }) => !wins) || freeWinsIn(round, desk.facts).length > 0,
  );
  const idle = $derived(
    accepted.idle?.join() === needs.idle.join() ? undefined : idlePair(live, round, desk.facts),
  );

  function letBe(): void {
    accepted = needs;
    keep(key, needs);
  }

  onMount(() => {
    accepted = recall(key) ?? {};
  });
  onDestroy(() => (desk.isRepairing = false));
</script>

{#if desk.facts.repair || (isPlaying && reasons.length > 0)}
  <section class={['card stack', { asking: !desk.facts.repair }]} aria-label={m.repair_offer()}>
    <div role="status">
      <h2>{onlySeats && !desk.facts.repair ? m.repair_offer_seat() : m.repair_offer()}</h2>
      <p class="small">{desk.facts.repair ? m.repair_waiting() : reasons.join(' ')}</p>
    </div>
    <div class="row">
      {#if desk.facts.repair}
        <Button variant="primary" onclick={() => (desk.isRepairing = true)}>
          {m.repair_review()}
        </Button>
      {:else}
        <Button
          variant="primary"
          onclick={() => proposeRepair(desk, idle && { tables: [idle.table] })}
        >
          <span class="clamp">
            {#if !onlySeats}{m.repair_propose()}
            {:else if idle}{m.repair_pair_idle()}
            {:else}{m.repair_seat({ names: namesOf(live, needs.missing) })}{/if}
          </span>
        </Button>
        <Button variant="ghost" onclick={letBe}>{m.repair_leave()}</Button>
      {/if}
    </div>
  </section>
{/if}

{#if desk.isRepairing}<RepairDialog {round} ondone={letBe} />{/if}

<style>
  section {
    --gap: 0.6rem;
    padding-block: 0.85rem;
    border: 2px solid var(--amber);
  }

  /* On a phone the Organizer has scrolled on to the list that they have just changed. */
  @media (width < 56rem) {
    .asking {
      position: fixed;
      inset: auto 0.5rem 0.5rem;
      z-index: 3;
      box-shadow: var(--shadow-high);
    }
  }
</style>
