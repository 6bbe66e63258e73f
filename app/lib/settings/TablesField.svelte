<!-- @component Table numbers as people type them. Its form is not sent while they are unreadable. -->
<script lang="ts">
  import TextField from '$lib/ui/TextField.svelte';
  import { tablesIn } from './table-numbers.ts';

  interface Props {
    label: string;
    hint: string;
    limit: number;
    tables: number[];
  }

  let { label, hint, limit, tables = $bindable() }: Props = $props();

  /** What was typed stays as typed, until the tables change elsewhere. */
  let typed = $state.raw<{ text: string; meant: string }>();

  const listed = $derived(tables.join(', '));
  const text = $derived(typed?.meant === listed ? typed.text : listed);
  const reading = $derived(tablesIn(text, limit));

  function type(text: string): void {
    const read = tablesIn(text, limit);
    if ('tables' in read) tables = read.tables;
    typed = { text, meant: listed };
  }
</script>

<TextField
  {label}
  {hint}
  autocomplete="off"
  maxlength={8 * limit}
  bind:value={() => text, type}
  {@attach (field: HTMLInputElement) =>
    field.setCustomValidity('problem' in reading ? reading.problem : '')}
/>
