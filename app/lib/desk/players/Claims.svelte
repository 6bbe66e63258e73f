<!-- @component Phones that ask to act for a listed Guest. -->
<script lang="ts">
  import Queue from '$lib/floor/Queue.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import X from '@lucide/svelte/icons/x';
  import { getDesk } from '../desk.svelte.ts';

  const live = getTournament();
  const desk = getDesk();
  const { claims, guestsWithPhone } = $derived(desk.facts);

  const answer = (claim: number, approve: boolean): Promise<unknown> =>
    desk.send({ type: 'answerClaim', claim, approve });
</script>

<Queue
  label={m.desk_claims_label()}
  title={m.desk_claims({ count: claims.length })}
  text={m.desk_claims_text()}
  items={claims}
  keyOf={({ id }) => id}
>
  {#snippet number({ code })}{code}{/snippet}
  {#snippet who({ participant })}
    <strong class="clamp">{live.nameOf(participant)}</strong>
    {#if guestsWithPhone.includes(participant)}
      <strong class="small" style:color="var(--bad)">{m.desk_has_phone_already()}</strong>
    {/if}
  {/snippet}
  {#snippet answers({ id, participant })}
    {const name = $derived(live.nameOf(participant))}
    <Button
      size="small"
      variant="primary"
      aria-label={m.desk_approve_name({ name })}
      onclick={() => answer(id, true)}
    >
      {m.desk_approve()}
    </Button>
    <Button
      size="small"
      variant="ghost"
      icon={X}
      aria-label={m.desk_decline_name({ name })}
      onclick={() => answer(id, false)}
    />
  {/snippet}
</Queue>
