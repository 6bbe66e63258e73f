<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatFee } from '$lib/shared/text/format.ts';
  import { namesOf } from '$lib/live/text/names.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import type { Settings } from '$protocol/settings.ts';
  import CheckCheck from '@lucide/svelte/icons/check-check';
  import { getDesk } from '../desk.svelte.ts';

  let {
    fee,
    onlyUnpaid = $bindable(),
  }: { fee: NonNullable<Settings['fee']>; onlyUnpaid: boolean } = $props();

  const live = getTournament();
  const desk = getDesk();
  /**
   * The unpaid players are fixed when the question is asked, because whoever signs up meanwhile has
   * not paid.
   */
  let asked = $state.raw<ParticipantId[]>();

  const { unpaid } = $derived(desk.facts);
  const total = $derived(live.participants.filter(({ dropped }) => !dropped).length);
</script>

<div class="row">
  <strong>{m.desk_paid_count({ paid: total - unpaid.length, total, fee: formatFee(fee) })}</strong>
  <Checkbox label={m.desk_only_unpaid()} bind:checked={onlyUnpaid} />
  <Button
    size="small"
    icon={CheckCheck}
    disabled={unpaid.length === 0}
    onclick={() => (asked = unpaid)}
  >
    {m.desk_all_paid()}
  </Button>
</div>

{#if asked}
  {const participants = $derived(asked.filter((id) => live.names.has(id)))}
  <Confirm
    title={m.desk_all_paid()}
    confirm={m.desk_all_paid_confirm({ count: participants.length })}
    onconfirm={() => desk.send({ type: 'setPaid', participants, paid: true })}
    onclose={() => (asked = undefined)}
  >
    <p>{m.desk_all_paid_text({ names: namesOf(live, participants) })}</p>
  </Confirm>
{/if}

<style>
  .row {
    --gap: 0.25rem 1rem;
  }

  strong {
    flex: 1 1 18rem;
  }
</style>
