<!-- @component A narrow page with one form. -->
<script lang="ts">
  import Title from '$lib/shared/shell/Title.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    lead?: string;
    children: Snippet;
    /** The footer links to other ways to go on. */
    footer?: Snippet;
  }

  const { title, lead, children, footer }: Props = $props();
</script>

<Title text={title} />
<svelte:head><meta name="robots" content="noindex" /></svelte:head>

<div class="page narrow stack">
  <PageHeading {title} {lead} />
  <div class="card stack">{@render children()}</div>
  <div class="footer stack">{@render footer?.()}</div>
</div>

<style>
  .page {
    padding-top: clamp(1.5rem, 8vh, 5rem);
  }

  .footer {
    text-align: center;
  }
</style>
