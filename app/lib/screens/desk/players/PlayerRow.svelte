<script lang="ts">
  import { inFull } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import RecordBadges from '$lib/screens/judge/sheet/RecordBadges.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import { leaverLabel } from '$lib/shared/text/labels.ts';
  import OneLineName from '$lib/live/parts/OneLineName.svelte';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import type { ParticipantView } from '$protocol/view.ts';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { getDesk } from '../desk.svelte.ts';
  import Tick from '../door/Tick.svelte';

  interface Props {
    participant: ParticipantView;
    isUnpaid: boolean;
    sitsOut: boolean;
    hasPhone: boolean;
    points: string;
    onopen: () => void;
  }

  const { participant, isUnpaid, sitsOut, hasPhone, points, onopen }: Props = $props();

  const live = getTournament();
  const desk = getDesk();
  const { id, account, dropped, group, division } = $derived(participant);
  const { name: fullName, members = [] } = $derived(inFull(live, participant));
  const name = $derived(live.nameOf(id));
  const table = $derived(desk.facts.fixedTables[id]);
  const byesAhead = $derived(
    desk.facts.assigned.filter(
      (given) =>
        given.participant === id &&
        given.outcome === 'bye' &&
        given.round > live.view.rounds.length,
    ).length,
  );
  const detail = $derived(
    [
      fullName !== participant.name && fullName,
      division,
      live.staff?.birthYears[id],
      group,
      members.join(', '),
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<li>
  {#if live.view.settings.fee && !dropped}
    <Tick
      label={m.desk_paid_name({ name })}
      caption={m.desk_paid()}
      checked={!isUnpaid}
      save={(paid) => desk.send({ type: 'setPaid', participants: [id], paid })}
    />
  {/if}
  <button type="button" aria-haspopup="dialog" disabled={!hydration.done} onclick={onopen}>
    <span class="facts row">
      <span class="who">
        <span class={['name truncate', { muted: dropped }]}><OneLineName {id} /></span>
        {#if detail}<span class="small muted truncate">{detail}</span>{/if}
      </span>
      <RecordBadges {id} />
      {#if leaverLabel(participant)}<Badge>{leaverLabel(participant)}</Badge>{/if}
      {#if table}<Badge>{m.table_n({ table })}</Badge>{/if}
      {#if byesAhead > 0}<Badge>{m.floor_byes_ahead({ count: byesAhead })}</Badge>{/if}
      {#if sitsOut}<Badge tone="warn">{m.desk_sits_out()}</Badge>{/if}
      {#if account}<Badge tone="good">{m.desk_account()}</Badge>{/if}
      {#if hasPhone}<Badge tone="good"><Smartphone size={13} />{m.desk_has_phone()}</Badge>{/if}
    </span>
    {#if points}<span class="points small muted">{points}</span>{/if}
    <ChevronRight size={18} color="var(--muted)" />
  </button>
</li>

<style>
  li {
    display: flex;
    box-shadow: 0 1px var(--line);
    break-inside: avoid;
  }

  li > :global(label) {
    padding-inline: 0.85rem 0.25rem;
  }

  button {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4rem;
    min-width: 0;
    min-height: var(--tap);
    padding: 0.3rem 0.6rem 0.3rem 0.85rem;
    text-align: start;
    background: none;
    border: 0;
    outline-offset: -3px;
  }

  @media (hover: hover) {
    button:hover {
      background: var(--sunken);
    }
  }

  /* Badges go to a second line before they would shorten the name. */
  .facts {
    --gap: 0.15rem 0.4rem;
    flex: 1;
    min-width: 0;
  }

  .who {
    display: grid;
    flex: 1 1 auto;
    min-width: 0;
  }

  .points {
    white-space: nowrap;
  }

  .name {
    font-weight: 560;
  }
</style>
