<!-- @component What else the Organizer could put on the wall. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import { formatDateTime } from '$lib/shared/text/format.ts';
  import { statusLabels } from '$lib/shared/text/labels.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Choice from '$lib/shared/ui/Choice.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import { hasEnded } from '$lib/shared/venue/ended.ts';
  import type { MyTournament } from '$protocol/answers.ts';
  import Plus from '@lucide/svelte/icons/plus';
  import Timer from '@lucide/svelte/icons/timer';
  import ClockDialog from './ClockDialog.svelte';
  import type { OwnWall } from './own-wall.svelte.ts';

  const { wall, mine }: { wall: OwnWall; mine: MyTournament[] } = $props();

  let isAdding = $state(false);

  const onWall = $derived(wall.setup.tournaments.map(({ id }) => id));
  const items = $derived(
    mine.filter((one) => one.organizing && !hasEnded(one) && !onWall.includes(one.id)),
  );

  const factsOf = ({ status, startsAt, timeZone, participants, teams }: MyTournament): string =>
    [
      startsAt && status === 'registration'
        ? formatDateTime(startsAt, timeZone)
        : statusLabels[status](),
      headcount({ teams }, participants),
    ].join(' · ');
</script>

{#if wall.isFull}
  <Notice>{m.refusal_wall_is_full({ limit: wall.count })}</Notice>
{:else}
  {#if items.length > 0}
    <h2 class="eyebrow">{m.wall_not_on()}</h2>
    <Paged {items} size={10}>
      {#snippet children(shown)}
        <ul class="card flush divided" role="list" aria-label={m.wall_not_on()}>
          {#each shown as tournament (tournament.id)}
            <li aria-label={tournament.name}>
              <div>
                <h3 class="clamp">{tournament.name}</h3>
                <p class="small muted">{factsOf(tournament)}</p>
              </div>
              <Button
                size="small"
                icon={Plus}
                onclick={() => wall.change('PUT', `/tournaments/${tournament.id}`)}
              >
                {m.wall_put_on()}
              </Button>
            </li>
          {/each}
        </ul>
      {/snippet}
    </Paged>
  {/if}
  <div class="card">
    <Choice icon={Timer} text={m.plain_clock_text()} onclick={() => (isAdding = true)}>
      {m.plain_clock_add()}
    </Choice>
  </div>
{/if}

{#if isAdding}<ClockDialog {wall} onclose={() => (isAdding = false)} />{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0.75rem 1rem 0.75rem 1.25rem;
  }

  li div {
    flex: 1;
    min-width: 0;
  }

  li > :global(.button) {
    flex: none;
  }
</style>
