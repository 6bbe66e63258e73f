<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import { formatDateTime } from '$lib/shared/text/format.ts';
  import { statusLabels } from '$lib/shared/text/labels.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import type { TournamentSummary } from '$protocol/answers.ts';
  import type { Snippet } from 'svelte';

  interface Props {
    tournament: TournamentSummary;
    href?: string;
    /** The children are more badges. */
    children?: Snippet;
    action?: Snippet;
  }

  const { tournament, href, children, action }: Props = $props();
  const { id, name, status, startsAt, timeZone } = $derived(tournament);

  const tones = {
    registration: 'neutral',
    swiss: 'good',
    cut: 'good',
    finished: 'neutral',
    cancelled: 'bad',
  } as const;
  const facts = $derived([
    startsAt && formatDateTime(startsAt, timeZone),
    tournament.location,
    tournament.format,
    headcount(tournament, tournament.participants),
  ]);
</script>

<li>
  <div class="stack">
    <h3 class="clamp"><a href={href ?? `/t/${id}`}>{name}</a></h3>
    <p class="small muted clamp">{facts.filter(Boolean).join(' · ')}</p>
    <div class="row">
      <Badge tone={tones[status]}>
        {status === 'swiss' ? m.round_n({ round: tournament.rounds }) : statusLabels[status]()}
      </Badge>
      {#if tournament.soldOut}<Badge tone="warn">{m.sold_out()}</Badge>{/if}
      {@render children?.()}
    </div>
  </div>
  {@render action?.()}
</li>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 1rem;
    padding: 1rem 1.25rem;
  }

  li:hover {
    background: var(--hover);
  }

  .stack {
    --gap: 0.3rem;
    flex: 1;
  }

  h3 {
    font-size: 1.3rem;
    line-height: 1.2;
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
</style>
