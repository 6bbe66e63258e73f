<!-- @component Table numbers as people type them. Its form is not sent while they are unreadable. -->
<script lang="ts">
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { tablesIn } from './table-numbers.ts';
  import { Typed } from './typed.svelte.ts';

  interface Props {
    label: string;
    hint: string;
    limit: number;
    tables: number[];
  }

  let { label, hint, limit, tables = $bindable() }: Props = $props();

  const typed = new Typed(() => tables.join(', '));
  const reading = $derived(tablesIn(typed.text, limit));

  function type(text: string): void {
    const read = tablesIn(text, limit);
    if ('tables' in read) tables = read.tables;
    typed.text = text;
  }
</script>

<TextField
  {label}
  {hint}
  autocomplete="off"
  maxlength={8 * limit}
  bind:value={() => typed.text, type}
  {@attach (field: HTMLInputElement) =>
    field.setCustomValidity('problem' in reading ? reading.problem : '')}
/>
