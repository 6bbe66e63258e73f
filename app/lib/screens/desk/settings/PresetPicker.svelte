<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import { presets, type Preset } from './presets.ts';
  import { matchSummary } from './summaries.ts';

  const { chosen, onchoose }: { chosen: Preset; onchoose: (preset: Preset) => void } = $props();
</script>

<fieldset disabled={!hydration.done}>
  <legend>{m.settings_preset()}</legend>
  <div>
    {#each presets as preset (preset)}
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
    grid-template-columns: repeat(auto-fill, minmax(max(9rem, 30%), 1fr));
    gap: 0.6rem;
  }

  label {
    position: relative;
    display: grid;
    align-content: start;
    padding: 0.8rem 0.9rem;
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
