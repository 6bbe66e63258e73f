<!-- @component What a larger event needs beside its Rounds. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { isOver } from '$view/progress.ts';
  import Log from '../log/Log.svelte';
  import Announce from './Announce.svelte';
  import Judges from './Judges.svelte';
  import Judging from './Judging.svelte';
  import Timer from './Timer.svelte';

  const live = getTournament();
</script>

<Judging />
{#if live.view.settings.mode === 'live'}
  <div class="cards">
    <Announce /><Judges />{#if !isOver(live.view)}<Timer />{/if}
  </div>
{/if}
<Log />

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1rem;
  }
</style>
