<!-- @component Links through a listing that the server hands out a page at a time. -->
<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { queryOf } from '$lib/shared/api/query.ts';

  const { next }: { next: string | null } = $props();

  const isFirst = $derived(!page.url.searchParams.has('after'));
  const pathOf = (after: string | null): string =>
    page.url.pathname + queryOf({ ...Object.fromEntries(page.url.searchParams), after });
</script>

{#if next || !isFirst}
  <div class="row">
    {#if !isFirst}<Button href={pathOf(null)}>{m.first_page()}</Button>{/if}
    {#if next}<Button href={pathOf(next)}>{m.next_page()}</Button>{/if}
  </div>
{/if}

<style>
  div {
    justify-content: center;
  }
</style>
