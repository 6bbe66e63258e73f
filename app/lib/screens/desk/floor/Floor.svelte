<!-- @component What a larger event needs beside its Rounds. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import Log from '../log/Log.svelte';
  import Announce from './Announce.svelte';
  import Judges from './Judges.svelte';

  const live = getTournament();
</script>

{#if live.view.settings.mode === 'live'}
  <div class="cards"><Announce /><Judges /></div>
{/if}
<Log />

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1rem;
  }
</style>
