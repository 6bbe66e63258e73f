<!-- @component One Participant's fixed table, and their Byes and losses in Rounds without a Match. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import Field from '$lib/shared/ui/Field.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import { isOver } from '$view/progress.ts';
  import { phaseOfRound, plannedRounds } from '$view/lengths.ts';
  import { isByPoints } from '$view/plan.ts';
  import { untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';

  const { participant, ondone }: { participant: ParticipantId; ondone: () => void } = $props();

  type Outcome = 'bye' | 'loss' | '';

  const live = getTournament();
  const desk = getDesk();
  let table = $state(untrack(() => desk.facts.fixedTables[participant] ?? null));

  const { rounds } = $derived(live.view);
  const free = $derived(
    Array.from({ length: plannedRounds(live.view, desk.facts.turnout) }, (_, i) => i + 1).filter(
      (round) => {
        if (!isByPoints(live.view, phaseOfRound(live.view, round))) return false;
        const started = rounds[round - 1];
        return started
          ? !started.matches.some(({ seats }) => seats.includes(participant))
          : !isOver(live.view);
      },
    ),
  );

  function outcomeIn(round: number): Outcome {
    const started = rounds[round - 1];
    if (started?.byes.includes(participant)) return 'bye';
    if (started) return started.losses?.includes(participant) ? 'loss' : '';
    const given = desk.facts.assigned.find(
      (one) => one.participant === participant && one.round === round,
    );
    return given?.outcome ?? '';
  }

  async function assign(round: number, select: HTMLSelectElement): Promise<void> {
    const outcome = (select.value as Outcome) || null;
    await new Action().run(() => desk.send({ type: 'assignOutcome', participant, round, outcome }));
    // A choice that the server did not take must not stay.
    select.value = outcomeIn(round);
  }

  async function fix(): Promise<void> {
    await desk.send({ type: 'fixTable', participant, table });
    const name = live.nameOf(participant);
    toast(table ? m.floor_table_fixed({ name, table }) : m.floor_table_freed({ name }));
    ondone();
  }
</script>

{#if free.length > 0}
  <section class="stack">
    <h3>{m.floor_assign()}</h3>
    <p class="small muted">{m.floor_assign_hint()}</p>
    <div class="rounds">
      {#each free as round (round)}
        <Field label={m.round_n({ round })}>
          {#snippet children(control)}
            <select
              {...control}
              value={outcomeIn(round)}
              onchange={({ currentTarget }) => assign(round, currentTarget)}
            >
              <option value="">
                {round > rounds.length ? m.floor_assign_plays() : m.floor_assign_missed()}
              </option>
              <option value="bye">{m.bye()}</option>
              <option value="loss">{m.outcome_loss()}</option>
            </select>
          {/snippet}
        </Field>
      {/each}
    </div>
  </section>
{/if}
<Form submit={m.floor_fix_table()} variant="secondary" onsubmit={fix}>
  <NumberField
    label={m.floor_fixed_table()}
    hint={m.floor_fixed_table_hint()}
    min="1"
    max={LIMITS.firstTable}
    bind:value={table}
  />
</Form>

<style>
  section {
    --gap: 0.35rem;
    padding-bottom: 1rem;
    border-bottom: 1px solid var(--line);
  }

  .rounds {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.5rem;
  }
</style>
