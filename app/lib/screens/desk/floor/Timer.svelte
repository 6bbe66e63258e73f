<script lang="ts">
  import { timerLabels } from '$lib/live/text/timers.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Form from '$lib/shared/ui/Form.svelte';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import { TIMER_PURPOSES, type TimerPurpose } from '$protocol/view.ts';
  import { runningRound } from '$view/progress.ts';
  import { getDesk } from '../desk.svelte.ts';
  import { USUAL_MINUTES } from './timers.ts';

  const live = getTournament();
  const desk = getDesk();
  let purpose = $state<TimerPurpose>('break');
  let minutes: number | null = $derived(USUAL_MINUTES[purpose]);

  async function onsubmit(): Promise<void> {
    await desk.send({ type: 'startTimer', purpose, ms: minutes! * 60_000 });
    toast(m.timer_started());
  }
</script>

<section class="card stack">
  <h2>{m.timer_title()}</h2>
  {#if runningRound(live.view)}
    <p class="muted">{m.timer_round_runs()}</p>
  {:else}
    <p class="muted">{m.timer_text()}</p>
    <Form submit={m.timer_start()} variant="secondary" {onsubmit}>
      <div class="fields">
        <SelectField
          label={m.timer_purpose()}
          options={TIMER_PURPOSES}
          textOf={(one) => timerLabels[one]()}
          bind:value={purpose}
        />
        <NumberField
          label={m.timer_minutes()}
          required
          min="1"
          max={LIMITS.roundLengthMs / 60_000}
          bind:value={minutes}
        />
      </div>
    </Form>
  {/if}
</section>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
  }
</style>
