<script lang="ts">
  import { request } from '$lib/shared/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import type { Checkpoint, DeckVersion } from '$protocol/decks.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import { deckApi } from '$lib/shared/decks/paths.ts';

  interface Props {
    deck: string;
    version: DeckVersion;
    /** Without a checkpoint, the dialog sets a new one. */
    checkpoint?: Checkpoint;
    /** `onchange` is called with the version's checkpoints as they are now. */
    onchange: (checkpoints: Checkpoint[]) => void;
    onclose: () => void;
  }

  const { deck, version, checkpoint, onchange, onclose }: Props = $props();

  let name = $derived(checkpoint?.name ?? '');
  const path = $derived(`${deckApi(deck)}/checkpoints`);

  async function add(): Promise<void> {
    const added = await request<Checkpoint>('POST', path, { name, version: version.version });
    onchange([...version.checkpoints.filter(({ id }) => id !== added.id), added]);
  }

  async function rename({ id }: Checkpoint): Promise<void> {
    await request('PATCH', `${path}/${id}`, { name });
    onchange(version.checkpoints.map((other) => (other.id === id ? { id, name } : other)));
  }

  async function remove({ id }: Checkpoint): Promise<void> {
    await request('DELETE', `${path}/${id}`);
    onchange(version.checkpoints.filter((other) => other.id !== id));
  }
</script>

<Dialog title={checkpoint ? m.decks_checkpoint_edit() : m.decks_checkpoint_add()} {onclose}>
  <Form
    submit={checkpoint ? m.decks_checkpoint_rename() : m.decks_checkpoint_add()}
    onsubmit={() => (checkpoint ? rename(checkpoint) : add())}
  >
    <TextField
      label={m.name()}
      hint={m.decks_checkpoint_hint()}
      required
      maxlength={LIMITS.nameLength}
      bind:value={name}
    />
  </Form>
  {#if checkpoint}
    <Button variant="ghost" onclick={() => remove(checkpoint)}>
      {m.decks_checkpoint_remove()}
    </Button>
  {/if}
</Dialog>
