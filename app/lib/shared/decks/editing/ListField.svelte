<script lang="ts">
  import { DECKLIST_LIMITS } from '$engine';
  import { RequestFailed } from '$lib/shared/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Field from '$lib/shared/ui/Field.svelte';
  import FileButton from '$lib/shared/ui/FileButton.svelte';
  import { readText } from '$lib/shared/ui/read-text.ts';

  interface Props {
    list: string;
    isCommander: boolean;
    /** `onopen` is called with an opened file's name, without its ending. */
    onopen?: (name: string) => void;
  }

  let { list = $bindable(), isCommander, onopen }: Props = $props();

  const MOST_BYTES_A_CHARACTER = 3;
  const SAMPLE = '4 Lightning Bolt\n20 Mountain\n\nSideboard\n2 Pyroblast';
  const COMMANDER_SAMPLE = 'Commander\n1 Krenko, Mob Boss\n\nDeck\n1 Sol Ring\n30 Mountain';

  async function open(file: File): Promise<void> {
    if (file.size > DECKLIST_LIMITS.characters * MOST_BYTES_A_CHARACTER) {
      throw new RequestFailed(m.refusal_decklist_too_long(DECKLIST_LIMITS));
    }
    list = await readText(file);
    onopen?.(file.name.replace(/\.\w+$/, ''));
  }
</script>

<div class="list">
  <Field
    label={m.decks_list()}
    hint={isCommander ? `${m.decks_list_hint()} ${m.decks_commander_hint()}` : m.decks_list_hint()}
  >
    {#snippet children(control)}
      <textarea
        {...control}
        required
        rows="11"
        spellcheck="false"
        autocapitalize="off"
        placeholder={isCommander ? COMMANDER_SAMPLE : SAMPLE}
        bind:value={list}></textarea>
    {/snippet}
  </Field>
  <div class="open"><FileButton size="small" text={m.decks_open_file()} onfile={open} /></div>
</div>

<style>
  .list {
    position: relative;
    padding-top: 1.25rem;
  }

  .open {
    position: absolute;
    top: 0;
    right: 0;
  }

  textarea {
    resize: vertical;
  }
</style>
