<!-- @component `WithField` loads this, and with it the engine, for whatever shows ranks. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Rankings } from './rankings.ts';
  import { getTournament } from './tournament.svelte.ts';

  const { children }: { children: Snippet } = $props();

  getTournament().rankings ??= new Rankings();
</script>

{@render children()}
