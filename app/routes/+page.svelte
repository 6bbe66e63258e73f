<script lang="ts">
  import MyTournaments from '$lib/screens/home/MyTournaments.svelte';
  import Welcome from '$lib/screens/home/Welcome.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

{#if data.mine}
  <MyTournaments tournaments={data.mine} running={data.running} />
{:else}
  <Welcome />
{/if}
