<!-- @component Where a player is right now, and how they stand. -->
<script lang="ts">
  import GameLosses from '$lib/live/parts/GameLosses.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatList } from '$lib/shared/text/format.ts';
  import { leaverLabel } from '$lib/shared/text/labels.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import type { ParticipantView } from '$protocol/view.ts';
  import { isBeforePlay } from '$view/before-round-one.ts';
  import { roundInPlay } from '$view/progress.ts';

  const { participant }: { participant: ParticipantView } = $props();

  const live = getTournament();
  const { id, division, group, members = [], meetingTable } = $derived(participant);
  const round = $derived(roundInPlay(live.view));
  const match = $derived(round?.matches.find(({ seats }) => seats.includes(id)));
  const row = $derived(live.view.rounds[0] && live.standings.find((one) => one.id === id));

  const table = $derived(match?.table ?? (isBeforePlay(live.view) ? meetingTable : undefined));
  const situation = $derived.by(() => {
    if (!match) return table ? m.meeting_title() : round?.byes.includes(id) && m.bye();
    const others = match.seats.filter((seat) => seat !== id).map(live.nameOf);
    return m.versus({ name: formatList(others) });
  });
  const labels = $derived([division, group, formatList(members)].filter(Boolean).join(' · '));
  const figures = $derived([
    ...(table || row ? [[m.table(), table ?? '–']] : []),
    ...(row
      ? [
          [m.record(), `${row.wins}–${row.losses}–${row.draws}`],
          [m.points(), row.points],
          [m.rank(), row.rank],
        ]
      : []),
  ]);
</script>

{#if figures.length > 0 || labels || participant.dropped}
  <div class="summary">
    <dl>
      {#each figures as [label, figure] (label)}
        <div>
          <dt class="eyebrow">{label}</dt>
          <dd class="numeral">{figure}</dd>
        </div>
      {/each}
    </dl>
    <p class="row small">
      {#if leaverLabel(participant)}<Badge tone="bad">{leaverLabel(participant)}</Badge>{/if}
      {#if situation}<span class="clamp">{situation}</span>{/if}
      {#if labels}<span class="muted clamp">{labels}</span>{/if}
    </p>
  </div>
{/if}
{#if match && !match.wins}<GameLosses {match} />{/if}

<style>
  .summary {
    display: grid;
    gap: 0.35rem;
    padding: 0.75rem 1rem;
    background: var(--sunken);
    border-radius: var(--radius);
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.5rem;
  }

  dd {
    font-size: min(1.8rem, 7vw);
  }
</style>
