<script lang="ts">
  import MyTournaments from '$lib/home/MyTournaments.svelte';
  import Welcome from '$lib/home/Welcome.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

{#if data.mine}
  <MyTournaments tournaments={data.mine} />
{:else}
  <Welcome />
{/if}
