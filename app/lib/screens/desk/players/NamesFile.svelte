<!-- @component Puts a file's text where names are pasted, so that it gets the same preview. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import FileButton from '$lib/shared/ui/FileButton.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { readText } from '$lib/shared/ui/read-text.ts';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import type { Snippet } from 'svelte';
  import { LONGEST_TEXT } from './pasted-rows.ts';

  interface Props {
    text: string;
    /** The children are more buttons for the same row. */
    children: Snippet;
  }

  let { text = $bindable(), children }: Props = $props();

  const encodings: Record<string, () => string> = {
    'utf-8': () => 'UTF-8',
    'windows-1252': m.names_encoding_western,
    'windows-1250': m.names_encoding_central,
    macintosh: m.names_encoding_mac,
    shift_jis: m.names_encoding_japanese,
  };

  let problem = $state('');
  /**
   * This is set while the field holds a file that is not in UTF-8, since its bytes do not say which
   * encoding it is in.
   */
  let unclear: { file: File; encoding: string; typed: string } | undefined = $state.raw();

  async function open(file: File): Promise<void> {
    const isTooLarge = file.size > LONGEST_TEXT;
    const read = isTooLarge ? '' : await readText(file);
    if (isTooLarge) problem = m.names_file_too_large({ file: file.name });
    else if (/\0|^\s*(<[?!a-z]|\{|%PDF)/i.test(read)) {
      problem = m.names_file_no_text({ file: file.name });
    } else {
      problem = read.trim() ? '' : m.refusal_import_empty();
      unclear = read.includes('\ufffd') ? { file, encoding: 'utf-8', typed: read } : undefined;
      text = read;
    }
  }

  async function readAs(file: File, encoding: string): Promise<void> {
    text = await readText(file, encoding);
    unclear = { file, encoding, typed: text };
  }
</script>

<div class="row">
  <FileButton size="small" text={m.names_from_file()} onfile={open} />
  {@render children()}
</div>
{#if problem}<Notice tone="bad">{problem}</Notice>{/if}
{#if unclear?.typed === text}
  {const { file, encoding } = $derived(unclear)}
  {#if text.includes('\ufffd')}
    <Notice tone="warn">{m.names_file_letters({ file: file.name })}</Notice>
  {/if}
  <SelectField
    label={m.names_file_saved_as()}
    options={Object.keys(encodings)}
    textOf={(one) => encodings[one]!()}
    bind:value={() => encoding, (one) => void readAs(file, one)}
  />
{/if}
