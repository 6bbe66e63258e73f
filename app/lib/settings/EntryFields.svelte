<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { Settings } from '$protocol/settings.ts';
  import FeeFields from './FeeFields.svelte';
  import SelectField from './SelectField.svelte';
  import { visibilityLabels } from './summaries.ts';

  let { settings = $bindable(), started }: { settings: Settings; started: boolean } = $props();

  const hints = {
    unlisted: m.settings_unlisted_hint,
    public: m.settings_public_hint,
    private: m.settings_private_hint,
  };
</script>

<SelectField
  label={m.settings_visibility()}
  hint={hints[settings.visibility]()}
  options={['unlisted', 'public', 'private'] as const}
  textOf={(visibility) => visibilityLabels[visibility]()}
  bind:value={settings.visibility}
/>
<Field label={m.settings_limit()} hint={m.settings_limit_hint()}>
  {#snippet children(control)}
    <input
      {...control}
      type="number"
      inputmode="numeric"
      min="2"
      max={LIMITS.participants}
      bind:value={settings.limit}
    />
  {/snippet}
</Field>
{#if settings.visibility !== 'private' && settings.mode === 'live' && !started}
  <Checkbox
    label={m.settings_sign_up()}
    hint={m.settings_sign_up_hint()}
    bind:checked={settings.signUp}
  />
{/if}
<FeeFields bind:fee={settings.fee} />
