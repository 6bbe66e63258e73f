<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import { tick } from 'svelte';
  import { COMMON_PRESETS, presets, type Preset } from './presets.ts';
  import { matchSummary } from './summaries.ts';

  const { chosen, onchoose }: { chosen: Preset; onchoose: (preset: Preset) => void } = $props();

  let showsAll = $state(false);
  let cards: HTMLElement;

  async function showAll(): Promise<void> {
    showsAll = true;
    await tick();
    // The button that had the focus has gone.
    cards.querySelectorAll('input')[COMMON_PRESETS]?.focus();
  }
</script>

<fieldset disabled={!hydration.done}>
  <legend>{m.settings_preset()}</legend>
  <div bind:this={cards}>
    {#each showsAll ? presets : presets.slice(0, COMMON_PRESETS) as preset (preset)}
      <label class={['card', { felt: preset === chosen }]}>
        <input
          type="radio"
          name="preset"
          checked={preset === chosen}
          onchange={() => onchoose(preset)}
        />
        <strong>{preset.label()}</strong>
        <span class="small muted">{preset.summary?.() ?? matchSummary(preset.rules)}</span>
      </label>
    {/each}
    {#if !showsAll}
      <button type="button" class="card" onclick={showAll}>
        <strong>{m.settings_presets_more()}</strong>
        <span class="small muted">{m.settings_presets_more_summary()}</span>
      </button>
    {/if}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: 0.4rem;
    padding: 0;
    font-size: 0.93rem;
    font-weight: 620;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(8.5rem, 30%), 1fr));
    gap: 0.6rem;
  }

  label,
  button {
    position: relative;
    display: grid;
    align-content: start;
    padding: 0.8rem min(0.9rem, 3.5vw);
    overflow-wrap: anywhere;
  }

  button.card {
    text-align: start;
    background: none;
    border: 1.5px dashed var(--line-strong);
    box-shadow: none;
  }

  strong {
    font-size: 1.1rem;
    font-stretch: 80%;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  input:checked {
    border: 2.5px solid var(--amber);
  }
</style>
