<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    hint?: string;
    checked: boolean;
  }

  let { label, hint, checked = $bindable(), ...rest }: Props = $props();
</script>

<label>
  <input {...rest} type="checkbox" bind:checked />
  <span>
    {label}
    {#if hint}<span class="hint small muted">{hint}</span>{/if}
  </span>
</label>

<style>
  label {
    display: flex;
    gap: 0.65rem;
    padding-block: 0.3rem;
    font-weight: 560;
    cursor: pointer;
  }

  input {
    margin-top: 0.1rem;
  }

  .hint {
    display: block;
    font-weight: 400;
  }
</style>
