<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { Settings } from '$protocol/settings.ts';
  import FeeFields from './FeeFields.svelte';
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
<NumberField
  label={m.settings_limit()}
  hint={m.settings_limit_hint()}
  min="2"
  max={LIMITS.participants}
  bind:value={settings.limit}
/>
{#if settings.visibility !== 'private' && settings.mode === 'live' && !started}
  <Checkbox
    label={m.settings_sign_up()}
    hint={m.settings_sign_up_hint()}
    bind:checked={settings.signUp}
  />
  {#if settings.signUp && settings.limit}
    <Checkbox
      label={m.door_waiting_list()}
      hint={m.door_waiting_list_hint()}
      bind:checked={settings.waitingList}
    />
  {/if}
{/if}
{#if settings.mode === 'live'}
  <Checkbox
    label={m.door_check_in()}
    hint={m.door_check_in_hint()}
    bind:checked={settings.checkIn}
  />
{/if}
<FeeFields bind:fee={settings.fee} />
