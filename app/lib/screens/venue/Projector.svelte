<!-- @component The whole of a projector or TV, kept awake. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Alarm } from './alarms.ts';
  import Controls from './Controls.svelte';
  import { keepAwake } from './keep-awake.ts';

  interface Props {
    alarms: Alarm[];
    offline: boolean;
    children: Snippet;
  }

  const { alarms, offline, children }: Props = $props();

  onMount(keepAwake);
</script>

<div class={['screen felt', { offline }]}>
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

  /* The screen makes room for the offline bar, and waits as long as the bar does. */
  .offline {
    padding-top: calc(max(3.25rem, 5.5vmin) + 0.4em);
    transition: padding-top 0s 0.7s;
  }

  :global([data-outdated]) .screen {
    padding-bottom: 3rem;
  }
</style>
