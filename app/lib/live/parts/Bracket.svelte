<!-- @component The Top cut or elimination, with a tree for each Division and side. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { treesOf, type Tree } from './bracket-parts.ts';
  import BracketPart from './BracketPart.svelte';

  const { mine = null }: { mine?: ParticipantId | null } = $props();

  const live = getTournament();
  const division = $derived(live.participantsById.get(mine ?? '')?.division);
  const isMine = ({ bracket }: Tree): number => Number(bracket.division === division);
  const trees = $derived(
    treesOf(live.brackets, live.view.settings).sort((a, b) => isMine(b) - isMine(a)),
  );
</script>

{#each trees as tree (tree.title)}<BracketPart {tree} {mine} />{/each}
