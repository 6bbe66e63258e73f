<!-- @component The head of a sheet: whose it is, what it holds and when it was printed. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { printTime } from './sheet.ts';
  import StoreMark from './StoreMark.svelte';

  /** The `title` says what kind of sheet this is, and the `heading` which one, in large type. */
  const { title, heading }: { title: string; heading: string } = $props();

  const live = getTournament();
</script>

<div>
  <StoreMark />
  <p><strong>{live.view.settings.name}</strong><br />{title} · {printTime(live)}</p>
  <h2>{heading}</h2>
</div>

<style>
  div {
    display: flex;
    align-items: end;
    gap: 6mm;
  }

  p {
    flex: 1 1 40mm;
  }

  h2 {
    font-size: 24pt;
    text-align: end;
  }
</style>
