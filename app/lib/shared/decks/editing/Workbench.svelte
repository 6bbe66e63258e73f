<!-- @component A form about a list, and beside it what the list comes to. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Layers from '@lucide/svelte/icons/layers';
  import type { Snippet } from 'svelte';
  import Cards from '../sheet/Cards.svelte';
  import Findings from '../sheet/Findings.svelte';
  import type { Preview } from './preview.svelte.ts';

  interface Props {
    preview: Preview;
    oncorrect?: (typed: string, name: string) => void;
    /** The form is given the findings, to show before its button on a narrow screen. */
    children: Snippet<[Snippet]>;
  }

  const { preview, oncorrect, children }: Props = $props();
</script>

{#snippet findings()}
  {#if preview.problem}<Notice tone="warn">{preview.problem}</Notice>{/if}
  {#if preview.sheet}<Findings sheet={preview.sheet} {oncorrect} />{/if}
{/snippet}

{#snippet inForm()}
  {#if preview.sheet || preview.problem}<div class="within stack">{@render findings()}</div>{/if}
{/snippet}

<div class="bench">
  <div class="card">{@render children(inForm)}</div>
  <section class="stack" aria-label={m.decks_preview()}>
    <div class="beside stack">
      {@render findings()}
      {#if !preview.sheet && !preview.problem}
        <EmptyState icon={Layers} title={m.decks_preview()} text={m.decks_preview_empty()} />
      {/if}
    </div>
    {#if preview.sheet}<Cards sheet={preview.sheet} />{/if}
  </section>
</div>

<style>
  .bench {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem 1.5rem;
  }

  .beside {
    display: none;
  }

  @media (width >= 56rem) {
    .bench {
      grid-template-columns: 26rem minmax(0, 1fr);
    }

    .beside {
      display: flex;
    }

    .within {
      display: none;
    }
  }
</style>
