<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';

  let { hint, value = $bindable() }: { hint?: string; value: string } = $props();
</script>

<TextField
  label={m.username()}
  {hint}
  name="username"
  autocomplete="username"
  autocapitalize="none"
  spellcheck={false}
  maxlength={LIMITS.usernameLength}
  pattern=".*\S.*"
  required
  bind:value
/>
