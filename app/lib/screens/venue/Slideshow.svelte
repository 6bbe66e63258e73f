<script lang="ts">
  import BracketScene from './BracketScene.svelte';
  import ChampionScene from './ChampionScene.svelte';
  import PairingsScene from './PairingsScene.svelte';
  import type { Scene } from './scenes.ts';
  import StandingsScene from './StandingsScene.svelte';

  const { scenes }: { scenes: Scene[] } = $props();

  const components = {
    pairings: PairingsScene,
    standings: StandingsScene,
    bracket: BracketScene,
    champion: ChampionScene,
  };

  let turns = $state(0);
  const Shown = $derived(components[scenes[turns % scenes.length]!]);
</script>

<Shown ondone={() => turns++} />
