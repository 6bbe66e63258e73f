<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Field from '$lib/shared/ui/Field.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { ParticipantView } from '$protocol/view.ts';
  import { untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { readNames } from './pasted-names.ts';

  const { participant, ondone }: { participant: ParticipantView; ondone: () => void } = $props();

  const live = getTournament();
  const desk = getDesk();
  const first = untrack(() => participant);
  let name = $state(first.name);
  let group = $state(first.group ?? '');
  let members = $state(first.members?.join('\n') ?? '');
  let form: HTMLElement;

  const { teams } = $derived(live.view.settings);
  const groups = $derived(new Set(live.participants.flatMap((other) => other.group ?? [])));
  const groupsId = $props.id();

  $effect(() => form.querySelector('input')?.select());

  async function save(): Promise<void> {
    await desk.send({
      type: 'editParticipant',
      participant: first.id,
      group: group.trim() || null,
      ...(!first.account && { name }),
      ...(teams && { members: readNames(members).readings[0]?.names ?? [] }),
    });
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
