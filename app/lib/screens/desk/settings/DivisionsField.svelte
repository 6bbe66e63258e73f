<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import type { Settings } from '$protocol/settings.ts';
  import { AGE_DIVISIONS, hasAgeDivisions } from '$view/ages.ts';

  let { settings = $bindable(), isFixed }: { settings: Settings; isFixed: boolean } = $props();

  const labels = { none: m.divisions_none, ages: m.divisions_ages, own: m.divisions_own };
  type Kind = keyof typeof labels;

  /** While names are being typed, the text stays as it is, with its open comma. */
  let typed = $state<{ text: string; names: string }>();

  const names = $derived(settings.divisions.join(', '));
  const text = $derived(typed?.names === names ? typed.text : undefined);
  const kind: Kind = $derived.by(() => {
    if (text !== undefined) return 'own';
    if (hasAgeDivisions(settings)) return 'ages';
    return settings.divisions.length > 0 ? 'own' : 'none';
  });

  function type(text: string): void {
    settings.divisions = text.split(/[,;]/).flatMap((name) => name.trim() || []);
    typed = { text, names: settings.divisions.join(', ') };
  }

  function choose(chosen: Kind): void {
    if (chosen === 'own') return type(names);
    settings.divisions = chosen === 'ages' ? [...AGE_DIVISIONS] : [];
    typed = undefined;
  }
</script>

<SelectField
  label={m.settings_divisions()}
  hint={kind === 'ages' ? m.divisions_ages_hint() : m.divisions_hint()}
  options={['none', 'ages', 'own'] as const}
  textOf={(one) => labels[one]()}
  disabled={isFixed}
  bind:value={() => kind, choose}
/>
{#if kind === 'own'}
  <TextField
    label={m.divisions_names()}
    hint={m.divisions_names_hint()}
    required
    autocomplete="off"
    disabled={isFixed}
    bind:value={() => text ?? names, type}
  />
{/if}
<Checkbox label={m.short_names()} hint={m.short_names_hint()} bind:checked={settings.shortNames} />
