<!-- @component Somebody else's username, which the browser must not fill in. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import TextField from '$lib/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';

  let { value = $bindable() }: { value: string } = $props();
</script>

<TextField
  label={m.username()}
  required
  maxlength={LIMITS.usernameLength}
  autocapitalize="none"
  autocomplete="off"
  bind:value
/>
