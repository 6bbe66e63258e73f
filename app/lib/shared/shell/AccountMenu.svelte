<script lang="ts">
  import { signOut } from '$lib/shared/shell/sign-out.ts';
  import { profilePath } from '$lib/shared/api/links.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import type { Me } from '$protocol/answers.ts';

  interface Props {
    account: NonNullable<Me['account']>;
    open: boolean;
    onclose: () => void;
  }

  const { account, open, onclose }: Props = $props();

  const links = $derived([
    { href: '/', text: m.my_tournaments() },
    { href: '/decks', text: m.decks_mine() },
    { href: profilePath(account.username), text: m.my_profile() },
    { href: '/account', text: m.account_settings() },
    ...(account.admin ? [{ href: '/admin', text: m.admin_title() }] : []),
  ]);
</script>

{#if open}<Dialog title={account.username} {onclose}>
    <nav class="stack" style:--gap="0.5rem">
      {#each links as { href, text } (href)}<Button {href} onclick={onclose}>{text}</Button>{/each}
    </nav>
    <Button variant="ghost" onclick={() => signOut('/api/sign-ins/current')}>{m.sign_out()}</Button>
  </Dialog>{/if}
