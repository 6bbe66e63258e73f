<!-- @component The whole of a projector or TV, kept awake. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Alarm } from './alarms.ts';
  import Controls from './Controls.svelte';
  import { keepAwake } from './keep-awake.ts';

  const { alarms, children }: { alarms: Alarm[]; children: Snippet } = $props();

  onMount(keepAwake);
</script>

<div class="screen felt">
  {@render children()}
  <Controls {alarms} />
</div>

<style>
  /* Everything inside is measured in em, so one layout serves every projector. */
  .screen {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    padding: 0.7em 1em 0.5em;
    overflow: hidden;
    font-size: min(2.3vw, 4vh);
    font-stretch: 80%;
    line-height: 1.2;
  }

  :global([data-outdated]) .screen {
    padding-bottom: 3rem;
  }
</style>
