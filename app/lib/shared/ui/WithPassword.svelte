<!-- @component Asks for the password before a step that a borrowed phone must not be enough for. -->
<script lang="ts">
  import { RequestFailed } from '$lib/shared/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Confirm from './Confirm.svelte';
  import type { ComponentProps, Snippet } from 'svelte';
  import PasswordField from './PasswordField.svelte';

  interface Props extends Omit<ComponentProps<typeof Confirm>, 'onconfirm'> {
    onconfirm: (password: string) => Promise<void>;
    moreFields?: Snippet;
  }

  const { onconfirm, children, moreFields, ...dialog }: Props = $props();

  let password = $state('');

  async function confirmed(): Promise<void> {
    try {
      await onconfirm(password);
    } catch (failure) {
      const isWrong =
        failure instanceof RequestFailed && failure.refusal?.code === 'wrong-password';
      throw isWrong ? new RequestFailed(m.account_password_wrong()) : failure;
    }
  }
</script>

<Confirm {...dialog} onconfirm={confirmed}>
  {@render children()}
  <PasswordField label={m.current_password()} revealable={false} bind:value={password} />
  {@render moreFields?.()}
</Confirm>
