<!-- @component The log under one filter, a page at a time. Its first page keeps up with the event. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { failureText, request, tournamentApi } from '$lib/shared/api/client.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatDateTime } from '$lib/shared/text/format.ts';
  import { regionalLocale } from '$lib/shared/text/locale.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { Log } from '$tournament/logged.ts';
  import { phaseOfRound } from '$view/lengths.ts';
  import { planOf } from '$view/plan.ts';
  import { onDestroy } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { anyRound, type RoundName } from '../wording.ts';
  import { placeOf, sentenceOf } from './sentences.ts';

  /** The filter is written as the log's address takes it, such as `table=3`. */
  const { filter }: { filter: string } = $props();

  // The log pauses between reads, because a full hall changes many times a second.
  const PAUSE_MS = 1_000;

  const live = getTournament();
  const desk = getDesk();
  let cursors: string[] = $state([]);
  let log = $state.raw<Log>();
  let problem = $state('');
  let top: HTMLElement;
  let isLoading = false;
  let isShown = true;

  const after = $derived(cursors.at(-1) ?? String(live.view.version + 1));
  const { timeZone } = $derived(live.view.settings);
  const time = $derived(
    new Intl.DateTimeFormat(regionalLocale(), { timeZone, timeStyle: 'medium' }),
  );
  const day = $derived(new Intl.DateTimeFormat(regionalLocale(), { timeZone, dateStyle: 'full' }));

  const nameOf = (id: ParticipantId): string => log?.formerNames[id] ?? live.nameOf(id);
  const roundName = (round: number): RoundName => anyRound(live, round, desk.facts.nextPhase);
  const bestOfAt = (round: number): number =>
    live.view.rounds[round - 1]?.bestOf ??
    planOf(live.view.settings).at(phaseOfRound(live.view, round) ?? -1)!.bestOf;

  async function catchUp(): Promise<void> {
    isLoading = true;
    for (let loaded: string | undefined; isShown && loaded !== after;) {
      const wanted = after;
      try {
        log = await request<Log>('GET', `${tournamentApi(live.id)}/log?after=${wanted}&${filter}`);
        [loaded, problem] = [wanted, ''];
      } catch (failure) {
        problem = failureText(failure);
      }
      if (loaded !== after) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    isLoading = false;
  }

  function turn(to: string[]): void {
    cursors = to;
    top.scrollIntoView({ block: 'nearest' });
  }

  $effect(() => {
    if (after && !isLoading) void catchUp();
  });
  onDestroy(() => (isShown = false));
</script>

<div bind:this={top}>
  {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
</div>
{#if log}
  {const { rows, next } = $derived(log)}
  <ol class="card flush divided" role="list" aria-label={m.log_title()}>
    {#each rows as { version, at, by, events }, index (version)}
      {#if index === 0 || day.format(at) !== day.format(rows[index - 1]!.at)}
        <li class="eyebrow">{day.format(at)}</li>
      {/if}
      <li class="entry">
        <div class="who small">
          <time
            class="muted"
            datetime={new Date(at).toISOString()}
            title={formatDateTime(at, timeZone)}
          >
            {time.format(at)}
          </time>
          <strong class="truncate">
            {by.username ?? (by.participant ? nameOf(by.participant) : m.log_nobody())}
          </strong>
        </div>
        <div>
          {#each events as event (event)}
            {const context = $derived({ nameOf, bestOfAt, roundName, at })}
            <p>{sentenceOf(event, context)}</p>
            <p class="small muted">{placeOf(event, context)}</p>
          {/each}
        </div>
      </li>
    {:else}
      <li class="muted">{m.log_empty()}</li>
    {/each}
  </ol>
  {#if next || cursors.length > 0}
    <div class="row spread no-print">
      <Button disabled={cursors.length === 0} onclick={() => turn(cursors.slice(0, -1))}>
        {m.log_newer()}
      </Button>
      <Button disabled={!next || next === after} onclick={() => turn([...cursors, next!])}>
        {m.log_older()}
      </Button>
    </div>
  {/if}
{/if}

<style>
  li {
    padding: 0.5rem 1rem;
  }

  .entry {
    display: grid;
    grid-template-columns: min(8rem, 28%) minmax(0, 1fr);
    gap: 0.75rem;
  }

  .who {
    display: grid;
    align-content: start;
    font-variant-numeric: tabular-nums;
  }

  @media (width < 32rem) {
    .entry {
      display: block;
    }

    .who {
      display: flex;
      gap: 0.5rem;
    }
  }
</style>
