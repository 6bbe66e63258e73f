<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Wall from '$lib/screens/venue/wall/Wall.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<Title text={m.wall()} />
<svelte:head><meta name="robots" content="noindex" /></svelte:head>

{#key data.wall}<Wall path={data.path} first={data.wall} events={data.events} />{/key}
