<!-- @component What a chat app or a search engine shows for a link to this page. -->
<script lang="ts">
  import { page } from '$app/state';

  const { title, description }: { title: string; description: string } = $props();
</script>

<svelte:head>
  <meta name="description" content={description} />
  <meta property="og:site_name" content="Tablecall" />
  <meta property="og:title" content={title} />
  <meta property="og:description" content={description} />
  <meta property="og:image" content="{page.url.origin}/preview.png" />
  <meta name="twitter:card" content="summary_large_image" />
</svelte:head>
