<script lang="ts">
  import { page } from '$app/state';
  import { accountPath } from '$lib/shared/api/links.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Problem from './Problem.svelte';

  const { title, message, offersSignIn } = $derived.by(() => {
    if (page.error?.title) return { ...page.error, title: page.error.title };
    const isSignedIn = Boolean(page.data.me?.account);
    const message = isSignedIn ? m.not_found_signed_in() : m.not_found_signed_out();
    return { title: m.not_found_title(), message, offersSignIn: !isSignedIn };
  });
  // Somebody who is told what has happened to them needs no number.
  const status = $derived(title === m.not_found_title() ? 404 : undefined);
</script>

<Problem {status} {title} text={message}>
  {#if offersSignIn}
    <Button variant="primary" href={accountPath('/sign-in', page.url)}>{m.sign_in()}</Button>
  {/if}
  <Button href="/">{m.to_start_page()}</Button>
</Problem>
