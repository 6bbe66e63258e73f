<!-- @component "Can I draw in?": the chance of the Top cut after a win, a draw and a loss. -->
<script lang="ts">
  import type { ParticipantId, Prospect } from '$engine';
  import { phaseName } from '$lib/live/text/phases.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { getLocale } from '$lib/paraglide/runtime.js';
  import { nextDay, nextGate } from '$view/gates.ts';
  import { phaseAt } from '$view/plan.ts';
  import { runningRound } from '$view/progress.ts';
  import { jsonOf } from '$view/memoize.ts';
  import { onDestroy, untrack } from 'svelte';
  import { rounded } from './chance.ts';
  import { Forecaster, isSameTopic } from './forecaster.svelte.ts';

  const { subject }: { subject: ParticipantId } = $props();

  const live = getTournament();
  const forecaster = new Forecaster();
  const id = $props.id();

  const size = $derived(live.view.settings.cutSize);
  const day = $derived(nextDay(live.view));
  const name = $derived(day && phaseName(live.view.settings, day));
  const entry = $derived(phaseAt(live.view, nextGate(live.view) ?? 0).entry);
  const isDivided = $derived(live.view.settings.divisions.length > 0);
  // A Division that is too small for a cut has nothing to ask.
  const hasCut = $derived.by(() => {
    const divisionOf = (one: ParticipantId): unknown => live.participantsById.get(one)?.division;
    return (
      !isDivided || day || live.entrants.some((one) => divisionOf(one) === divisionOf(subject))
    );
  });
  const own = $derived(
    runningRound(live.view)?.matches.find(({ seats }) => seats.includes(subject)),
  );
  // A correction in an ended Round voids the figures.
  const topic = $derived([
    JSON.stringify([subject, entry, live.view.rounds.length, own?.seats, own?.wins]),
    ...live.view.rounds.filter(({ status }) => status === 'ended').map(jsonOf),
  ]);
  const answer = $derived(
    isSameTopic(topic, forecaster.answer?.question.topic) && forecaster.answer,
  );
  const rows: [string, Prospect | undefined][] = $derived.by(() => {
    const outlook = answer ? answer.outlook : undefined;
    if (outlook && !outlook.round) return [[m.outlook_now(), outlook.win]];
    return [
      [m.outlook_win(), outlook?.win],
      [m.outlook_draw(), outlook?.draw],
      [m.outlook_loss(), outlook?.loss],
    ];
  });
  const isBehind = $derived(!answer || answer.question.record !== live.record);

  $effect(() => {
    const question = { record: live.record, query: { id: subject, entry }, topic };
    untrack(() => forecaster.ask(question));
  });
  onDestroy(() => forecaster.stop());

  function figure(prospect: Prospect): string {
    if (prospect.certain) return prospect.certain === 'in' ? m.outlook_in() : m.outlook_out();
    const { bound = '', percent } = rounded(prospect);
    return bound + new Intl.NumberFormat(getLocale(), { style: 'percent' }).format(percent / 100);
  }
</script>

{#if hasCut}
  <section class="card stack" style:--gap="0.75rem" aria-labelledby={id} aria-busy={isBehind}>
    <div>
      <h2 {id}>
        {rows.length > 1
          ? m.outlook_title()
          : name || (isDivided ? m.top_cut() : m.top_n({ size }))}
      </h2>
      <p class="small muted">
        {#if forecaster.failed}{m.outlook_failed()}
        {:else if !answer}{m.outlook_working()}
        {:else if answer.outlook.round && name}{m.outlook_lead_day({
            name,
            round: answer.outlook.round,
          })}
        {:else if answer.outlook.round && isDivided}{m.outlook_lead_division({
            round: answer.outlook.round,
          })}
        {:else if answer.outlook.round}{m.outlook_lead({ size, round: answer.outlook.round })}
        {:else}{m.outlook_lead_done()}{/if}
      </p>
    </div>
    <dl>
      {#each rows as [label, prospect] (label)}
        <div class={prospect?.certain} style:--chance={prospect?.chance ?? 0}>
          <dt class="eyebrow">{label}</dt>
          <dd class="numeral">{prospect ? figure(prospect) : '…'}</dd>
        </div>
      {/each}
    </dl>
    <p class="small muted">{m.outlook_assumes()}</p>
  </section>
{/if}

<style>
  h2 {
    font-size: 1.3rem;
  }

  dl {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.5rem;
  }

  /* Figures fade once newer Results have long overtaken them. */
  [aria-busy='true'] dd {
    color: var(--muted);
    transition: color 0.3s 1.5s;
  }

  dl div {
    padding: 0.6rem 0.5rem 0;
    overflow: hidden;
    text-align: center;
    background: var(--sunken);
    border-radius: var(--radius);
  }

  dl div::after {
    content: '';
    display: block;
    width: calc((100% + 1rem) * var(--chance));
    height: 0.35rem;
    margin: 0.6rem -0.5rem 0;
    background: var(--good);
  }

  dt {
    margin-inline: -0.5rem;
    font-stretch: 80%;
    letter-spacing: 0;
    white-space: nowrap;
  }

  dd {
    font-size: 1.75rem;
  }

  dl .in {
    color: var(--good);
    background: var(--good-soft);
  }

  .out dd {
    color: var(--muted);
  }
</style>
