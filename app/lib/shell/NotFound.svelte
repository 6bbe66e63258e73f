<script lang="ts">
  import { page } from '$app/state';
  import { accountPath } from '$lib/api/links.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import Problem from './Problem.svelte';

  const signedIn = $derived(Boolean(page.data.me?.account));
  const text = $derived.by(() => {
    if (page.url.searchParams.get('link') === 'expired') return m.link_expired();
    if (page.url.pathname.startsWith('/t/')) return m.not_found_tournament();
    return signedIn ? m.not_found_signed_in() : m.not_found_signed_out();
  });
</script>

<Problem status={404} title={m.not_found_title()} {text}>
  {#if !signedIn}
    <Button variant="primary" href={accountPath('/sign-in', page.url)}>{m.sign_in()}</Button>
  {/if}
  <Button href="/">{m.to_start_page()}</Button>
</Problem>
