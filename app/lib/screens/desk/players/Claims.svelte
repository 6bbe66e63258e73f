<!-- @component Phones that ask to act for a listed Guest. -->
<script lang="ts">
  import Queue from '$lib/screens/judge/Queue.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import X from '@lucide/svelte/icons/x';
  import { getDesk } from '../desk.svelte.ts';

  /** Fewer claims than this are declined as quickly one by one. */
  const ALL_FROM = 5;

  const live = getTournament();
  const desk = getDesk();
  /**
   * The claims are fixed when the question is asked, because a later one has not been looked at.
   */
  let declining = $state.raw<number[]>();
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
  {#snippet forAll()}
    {#if claims.length >= ALL_FROM}
      <Button size="small" icon={X} onclick={() => (declining = claims.map(({ id }) => id))}>
        {m.desk_decline_all()}
      </Button>
    {/if}
  {/snippet}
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

{#if declining}
  {const asked = $derived(declining)}
  <Confirm
    title={m.desk_decline_all()}
    confirm={m.desk_decline_count({ count: asked.length })}
    danger
    onconfirm={() => desk.send({ type: 'declineClaims', claims: asked })}
    onclose={() => (declining = undefined)}
  >
    <p>{m.desk_decline_all_text()}</p>
  </Confirm>
{/if}
