<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatDateTime } from '$lib/shared/text/format.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import Field from '$lib/shared/ui/Field.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import type { Note } from '$protocol/judging.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';

  const { participant }: { participant: ParticipantId } = $props();

  const live = getTournament();
  let isWriting = $state(false);
  let text = $state('');
  let removing = $state.raw<Note>();

  const notes = $derived(
    live.staff?.notes.filter((note) => note.participant === participant) ?? [],
  );

  const focus = (field: HTMLElement): void => field.focus();

  async function add(): Promise<void> {
    await live.send({ type: 'addNote', participant, text });
    [text, isWriting] = ['', false];
  }
</script>

<section class="stack" aria-label={m.notes()} style:--gap="0.4rem">
  <div class="row spread">
    <h3>{notes.length > 0 ? m.notes() : m.note_none()}</h3>
    <Button icon={Plus} aria-expanded={isWriting} onclick={() => (isWriting = !isWriting)}>
      {m.note_new()}
    </Button>
  </div>
  {#if isWriting}
    <Form submit={m.note_save()} variant="secondary" disabled={!text.trim()} onsubmit={add}>
      <Field label={m.note_label()} hint={m.note_hint({ limit: LIMITS.noteLength })}>
        {#snippet children(control)}
          <textarea
            {...control}
            rows="2"
            maxlength={LIMITS.noteLength}
            bind:value={text}
            {@attach focus}></textarea>
        {/snippet}
      </Field>
    </Form>
  {/if}
  {#each notes.toReversed() as note (note.id)}
    <div class="note">
      <div>
        <p>{note.text}</p>
        <p class="small muted">
          {note.by} · {formatDateTime(note.at, live.view.settings.timeZone)}
        </p>
      </div>
      <Button
        variant="ghost"
        icon={Trash}
        aria-label={m.note_remove()}
        title={m.note_remove()}
        onclick={() => (removing = note)}
      />
    </div>
  {/each}
</section>

{#if removing}
  {const note = $derived(removing)}
  <Confirm
    title={m.note_remove_question()}
    confirm={m.note_remove()}
    danger
    onconfirm={() => live.send({ type: 'removeNote', noteId: note.id })}
    onclose={() => (removing = undefined)}
  >
    <p>{note.text}</p>
  </Confirm>
{/if}

<style>
  .note {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    line-height: 1.3;
  }

  p {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
