<!-- @component A step that names somebody else's Account, which the browser must not fill in. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import { getDesk } from '../desk.svelte.ts';
  import Option from './Option.svelte';

  interface Props {
    label: string;
    text: string;
    type: 'addJudge' | 'addCoOrganizer' | 'offerHandover';
  }

  const { label, text, type }: Props = $props();

  const desk = getDesk();
  let username = $state('');

  async function onconfirm(): Promise<void> {
    await desk.send({ type, username });
    username = '';
  }
</script>

<Option {label} {text} {onconfirm}>
  <TextField
    label={m.username()}
    required
    maxlength={LIMITS.usernameLength}
    autocapitalize="none"
    autocomplete="off"
    bind:value={username}
  />
</Option>
