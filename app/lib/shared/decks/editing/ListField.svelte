<script lang="ts">
  import { DECKLIST_LIMITS, type GameId } from '$engine';
  import { RequestFailed } from '$lib/shared/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Field from '$lib/shared/ui/Field.svelte';
  import FileButton from '$lib/shared/ui/FileButton.svelte';
  import { readText } from '$lib/shared/ui/read-text.ts';
  import { COMMANDER_SAMPLE, prompts } from './samples.ts';

  interface Props {
    list: string;
    game: GameId;
    isCommander: boolean;
    /** `onopen` is called with an opened file's name, without its ending. */
    onopen?: (name: string) => void;
  }

  let { list = $bindable(), game, isCommander, onopen }: Props = $props();

  const MOST_BYTES_A_CHARACTER = 3;

  const { hint, sample } = $derived(prompts[game]);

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
    hint={isCommander ? `${hint()} ${m.decks_commander_hint()}` : hint()}
  >
    {#snippet children(control)}
      <textarea
        {...control}
        required
        rows="11"
        spellcheck="false"
        autocapitalize="off"
        placeholder={isCommander ? COMMANDER_SAMPLE : sample}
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
