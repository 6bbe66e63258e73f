<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages.js';
  import NotFound from '$lib/shell/NotFound.svelte';
  import Problem from '$lib/shell/Problem.svelte';
  import Button from '$lib/ui/Button.svelte';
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
