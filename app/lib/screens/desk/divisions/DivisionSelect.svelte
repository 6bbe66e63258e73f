<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import { areDivisionsFixed } from '$view/settings.ts';

  let { division = $bindable() }: { division: string | null } = $props();

  const live = getTournament();
  const { divisions } = $derived(live.view.settings);
  const isFixed = $derived(areDivisionsFixed(live.view));
</script>

{#if divisions.length > 0}
  <SelectField
    label={m.division()}
    hint={isFixed ? m.refusal_divisions_are_fixed() : undefined}
    options={[null, ...divisions]}
    textOf={(name) => name ?? m.no_division()}
    disabled={isFixed}
    bind:value={division}
  />
{/if}
