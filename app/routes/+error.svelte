<script lang="ts">
  import { invalidateAll } from '$app/navigation';
  import { navigating, page } from '$app/state';
  import { isServed, keepTrying } from '$lib/shared/api/healing.ts';
  import { m } from '$lib/paraglide/messages.js';
  import NotFound from '$lib/shared/shell/NotFound.svelte';
  import Problem from '$lib/shared/shell/Problem.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import { onMount } from 'svelte';

  // In place, since a reload would take the venue screen out of full screen and mute it.
  onMount(() =>
    keepTrying(async () => {
      if ((await isServed(location.href)) && page.error && !navigating.to) await invalidateAll();
      return false;
    }),
  );
</script>

{#if page.status === 404}
  <NotFound />
{:else}
  <Problem
    status={page.status}
    title={m.error_title()}
    text={page.status === 500 || !page.error ? m.unexpected_error() : page.error.message}
  >
    <Button variant="primary" onclick={() => location.reload()}>{m.try_again()}</Button>
    <Button href="/">{m.to_start_page()}</Button>
  </Problem>
{/if}
