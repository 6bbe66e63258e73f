<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { infractionText, penaltyLabels } from '$lib/live/text/penalties.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Field from '$lib/shared/ui/Field.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import type { Penalty, PenaltyKind } from '$protocol/judging.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import { infractionNamed, POLICIES, upgradeFor } from '$view/infractions.ts';
  import { isLoss, lastGameLossAt, matchToLose, roundLostIn } from '$view/losses.ts';
  import { untrack } from 'svelte';
  import Earlier from './Earlier.svelte';
  import { adviceOn, effectText, withdrawalText } from './effects.ts';

  interface Props {
    participant: ParticipantId;
    infraction: string;
    earlier: Penalty[];
    amending?: Penalty;
    note: string;
    onback: () => void;
    ondone: () => void;
  }

  let {
    participant,
    infraction,
    earlier,
    amending,
    note = $bindable(),
    ...steps
  }: Props = $props();

  const live = getTournament();
  const { game, timeZone } = $derived(live.view.settings);
  const known = $derived(infractionNamed(game, infraction));
  const openedAt = untrack(() => live.now);
  // An amendment keeps its penalty until the Judge picks another, whichever the infraction.
  let kind = $state<PenaltyKind>(untrack(() => amending?.penalty ?? known?.penalty ?? 'warning'));
  let nextMatch = $state(false);
  let choseAtOnce = $state<boolean>();

  const kinds = $derived(new Set([...POLICIES[game].kinds, kind]));
  const upgrade = $derived(
    known && upgradeFor(known, earlier, { now: amending?.at ?? openedAt, timeZone }),
  );
  /** An amendment applies nothing anew while it keeps the kind, or the Match that a loss takes. */
  const isApplied = $derived(kind !== amending?.penalty && !(amending?.fromRound && isLoss(kind)));
  const match = $derived(
    isApplied && isLoss(kind) ? matchToLose(live.view, participant, kind) : undefined,
  );
  const last = $derived(
    match && kind === 'game-loss' && !nextMatch
      ? lastGameLossAt(live.view, live.staff?.penalties ?? [], match, openedAt)
      : undefined,
  );
  const atOnce = $derived(choseAtOnce ?? last?.isJustNow ?? false);
  const effect = $derived.by(() => {
    const applied = effectText(live.view, participant, kind, nextMatch);
    if (!amending) return applied;
    if (isApplied) return `${withdrawalText(live.view, amending)} ${applied}`;
    if (kind === amending.penalty) return '';
    const round = roundLostIn(live.view, amending);
    return round ? m.penalty_same_match({ round }) : m.penalty_waits();
  });

  async function save(): Promise<void> {
    const timing = { ...(match && nextMatch && { nextMatch }), ...(last && { atOnce }) };
    const facts = { infraction, penalty: kind, note, ...timing };
    const done = m.penalty_given({
      name: live.nameOf(participant),
      penalty: penaltyLabels[kind](),
    });
    await live.send(
      amending
        ? { type: 'amendPenalty', penaltyId: amending.id, ...facts }
        : { type: 'issuePenalty', participant, ...facts },
    );
    toast(done);
    steps.ondone();
  }
</script>

<div class="heading">
  <h3>{infractionText(infraction)}</h3>
  <Button size="small" onclick={steps.onback}>{m.penalty_other_infraction()}</Button>
</div>
{#if earlier.length > 0}<Earlier penalties={earlier} />{/if}
{#if upgrade}
  {const { to, offence } = $derived(upgrade)}
  {const penalty = $derived(penaltyLabels[to]())}
  <Notice tone="warn">
    <div class="row spread">
      <p><strong>{m.penalty_upgrade_due({ offence, penalty })}</strong></p>
      <Button size="small" disabled={kind === to} onclick={() => (kind = to)}>
        {m.penalty_upgrade({ penalty })}
      </Button>
    </div>
  </Notice>
{/if}
<Form
  submit={amending ? m.desk_save() : m.penalty_give({ penalty: penaltyLabels[kind]() })}
  variant={kind === 'match-loss' || kind === 'disqualification' ? 'danger' : 'primary'}
  onsubmit={save}
>
  <div class="stack" style:--gap="0.4rem">
    <div class="kinds" role="group" aria-label={m.penalty()}>
      {#each kinds as one (one)}
        <Button aria-pressed={one === kind} onclick={() => (kind = one)}>
          {penaltyLabels[one]()}
        </Button>
      {/each}
    </div>
    <p class="small" role="status">{effect}</p>
    {#if adviceOn(live.view, infraction)}
      <p class="small muted">{adviceOn(live.view, infraction)}</p>
    {/if}
    {#if match}
      <Checkbox label={m.penalty_next_match()} bind:checked={nextMatch} />
    {/if}
    {#if last}
      <Checkbox
        label={m.penalty_at_once()}
        hint={m.penalty_at_once_hint()}
        bind:checked={() => atOnce, (on) => (choseAtOnce = on)}
      />
    {/if}
  </div>
  <Field label={m.penalty_note()} hint={m.penalty_note_hint({ limit: LIMITS.noteLength })}>
    {#snippet children(control)}
      <textarea {...control} rows="2" maxlength={LIMITS.noteLength} bind:value={note}></textarea>
    {/snippet}
  </Field>
</Form>

<style>
  .heading {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }

  h3 {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .kinds {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.35rem;
  }
</style>
