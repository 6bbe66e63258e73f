<script lang="ts">
  import { inFull } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Field from '$lib/shared/ui/Field.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { ParticipantView } from '$protocol/view.ts';
  import { ageDivisionOf, dateOf, hasAgeDivisions, seasonOf } from '$view/ages.ts';
  import { areDivisionsFixed } from '$view/settings.ts';
  import { untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import DivisionSelect from '../divisions/DivisionSelect.svelte';
  import { readNames } from './pasted-names.ts';

  const { participant, ondone }: { participant: ParticipantView; ondone: () => void } = $props();

  const live = getTournament();
  const desk = getDesk();
  const first = untrack(() => ({
    ...inFull(live, participant),
    birthYear: live.staff?.birthYears[participant.id] ?? null,
  }));
  const firstMembers = first.members?.join('\n') ?? '';
  let division = $state(first.division ?? null);
  let birthYear = $state(first.birthYear);
  let name = $state(first.name);
  let group = $state(first.group ?? '');
  let members = $state(firstMembers);
  let form: HTMLElement;

  const { teams } = $derived(live.view.settings);
  const groups = $derived(new Set(live.participants.flatMap((other) => other.group ?? [])));
  const groupsId = $props.id();

  $effect(() => form.querySelector('input')?.select());

  function setBirthYear(year: number | null): void {
    birthYear = year;
    if (!year || year < LIMITS.earliestBirthYear || areDivisionsFixed(live.view)) return;
    division = ageDivisionOf(year, seasonOf(...dateOf(live.view.settings, live.now)));
  }

  /** Only the changed fields are sent, so that another Organizer's change to the rest stays. */
  async function save(): Promise<void> {
    const hasNewYear = birthYear !== first.birthYear;
    const changes = {
      ...(name !== first.name && { name }),
      ...(group !== (first.group ?? '') && { group: group.trim() || null }),
      ...(members !== firstMembers && { members: readNames(members).readings[0]?.names ?? [] }),
      ...(hasNewYear && { birthYear }),
      ...((hasNewYear || division !== (first.division ?? null)) && { division }),
    };
    if (Object.keys(changes).length > 0)
      await desk.send({ type: 'editParticipant', participant: first.id, ...changes });
    ondone();
  }
</script>

<div bind:this={form}>
  <Form submit={m.desk_save()} onsubmit={save}>
    {#if !first.account}
      <TextField label={m.name()} required maxlength={LIMITS.nameLength} bind:value={name} />
    {/if}
    {#if teams}
      <Field label={m.desk_members()} hint={m.desk_members_hint({ limit: LIMITS.teamMembers })}>
        {#snippet children(control)}
          <textarea {...control} rows="4" bind:value={members}></textarea>
        {/snippet}
      </Field>
    {/if}
    {#if hasAgeDivisions(live.view.settings)}
      <NumberField
        label={m.birth_year()}
        hint={m.birth_year_hint()}
        min={LIMITS.earliestBirthYear}
        bind:value={() => birthYear, setBirthYear}
      />
    {/if}
    <DivisionSelect bind:division />
    <TextField
      label={m.desk_group()}
      hint={m.desk_group_hint()}
      list={groupsId}
      maxlength={LIMITS.nameLength}
      bind:value={group}
    />
    <datalist id={groupsId}>
      {#each groups as known (known)}<option value={known}></option>{/each}
    </datalist>
  </Form>
</div>
