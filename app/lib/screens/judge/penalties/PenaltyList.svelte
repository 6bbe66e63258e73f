<!-- @component Penalties for Staff, the latest first, each a tap away from being amended or withdrawn. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import PenaltyFacts from '$lib/live/parts/PenaltyFacts.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import type { Penalty } from '$protocol/judging.ts';
  import { roundLostIn } from '$view/losses.ts';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { withdrawalText } from './effects.ts';
  import PenaltyDialog from './PenaltyDialog.svelte';

  interface Props {
    penalties: Penalty[];
    resetOn?: string;
    /** With this, each penalty is headed by its player's name, which opens their sheet. */
    onplayer?: (id: ParticipantId) => void;
  }

  const { penalties, resetOn, onplayer }: Props = $props();

  const live = getTournament();
  let amending = $state.raw<Penalty>();
  let withdrawing = $state.raw<Penalty>();

  async function withdraw({ id }: Penalty): Promise<void> {
    await live.send({ type: 'withdrawPenalty', penaltyId: id });
    toast(m.penalty_withdrawn());
  }
</script>

{#if penalties.length > 0}
  <Paged items={penalties.toReversed()} size={20} {resetOn}>
    {#snippet children(shown)}
      <ul class="divided" role="list" aria-label={m.penalties()}>
        {#each shown as penalty (penalty.id)}
          <li>
            {#if onplayer}
              <button type="button" class="truncate" onclick={() => onplayer(penalty.participant)}>
                {live.nameOf(penalty.participant)}
              </button>
            {/if}
            <div class="facts">
              <PenaltyFacts {penalty} lostIn={roundLostIn(live.view, penalty)} />
              <Button
                variant="ghost"
                icon={Pencil}
                aria-label={m.penalty_amend()}
                title={m.penalty_amend()}
                onclick={() => (amending = penalty)}
              />
              <Button
                variant="ghost"
                icon={Undo}
                aria-label={m.penalty_withdraw()}
                title={m.penalty_withdraw()}
                onclick={() => (withdrawing = penalty)}
              />
            </div>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Paged>
{/if}

{#if amending}
  <PenaltyDialog
    participant={amending.participant}
    {amending}
    onclose={() => (amending = undefined)}
  />
{/if}
{#if withdrawing}
  {const penalty = $derived(withdrawing)}
  <Confirm
    title={m.penalty_withdraw_question({ name: live.nameOf(penalty.participant) })}
    confirm={m.penalty_withdraw()}
    danger
    onconfirm={() => withdraw(penalty)}
    onclose={() => (withdrawing = undefined)}
  >
    <PenaltyFacts {penalty} lostIn={roundLostIn(live.view, penalty)} />
    <p class="muted">{withdrawalText(live.view, penalty)} {m.penalty_withdraw_log()}</p>
  </Confirm>
{/if}

<style>
  li {
    padding-block: 0.5rem;
  }

  .facts {
    display: flex;
    align-items: start;
  }

  button {
    display: block;
    max-width: 100%;
    min-height: 1.75rem;
    padding: 0;
    font-weight: 640;
    color: var(--link);
    text-decoration: underline;
    text-underline-offset: 0.18em;
    background: none;
    border: 0;
  }
</style>
