<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Checkbox from './Checkbox.svelte';
  import TextField from './TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';

  interface Props {
    label: string;
    isNew?: boolean;
    revealable?: boolean;
    value: string;
  }

  let { label, isNew = false, revealable = true, value = $bindable() }: Props = $props();

  let revealed = $state(false);
  const purpose = $derived(isNew ? 'new-password' : 'current-password');
</script>

<TextField
  {label}
  hint={isNew ? m.password_hint({ length: LIMITS.minPasswordLength }) : undefined}
  name={purpose}
  type={revealed ? 'text' : 'password'}
  autocomplete={purpose}
  autocapitalize="none"
  spellcheck={false}
  minlength={isNew ? LIMITS.minPasswordLength : undefined}
  maxlength={LIMITS.passwordLength}
  required
  bind:value
/>
{#if revealable}<Checkbox label={m.reveal_typing()} bind:checked={revealed} />{/if}
