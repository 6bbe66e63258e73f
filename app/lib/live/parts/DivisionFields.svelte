<!-- @component Asks for a year of birth where that gives the Division, and else for the Division. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Field from '$lib/shared/ui/Field.svelte';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import { ageDivisionOf, dateOf, hasAgeDivisions, seasonOf } from '$view/ages.ts';

  let { placing = $bindable() }: { placing: { division?: string; birthYear?: number } } = $props();

  const live = getTournament();
  const { settings } = $derived(live.view);
  const [year, month] = $derived(dateOf(settings, live.now));
  const hint = $derived.by(() => {
    const { birthYear = 0 } = placing;
    if (birthYear < LIMITS.earliestBirthYear || birthYear > year) return m.birth_year_hint();
    return m.birth_year_gives({ division: ageDivisionOf(birthYear, seasonOf(year, month)) });
  });
</script>

{#if hasAgeDivisions(settings)}
  <NumberField
    label={m.birth_year()}
    {hint}
    required
    min={LIMITS.earliestBirthYear}
    max={year}
    autocomplete="bday-year"
    bind:value={
      () => placing.birthYear ?? null, (born) => (placing = { birthYear: born ?? undefined })
    }
  />
{:else if settings.divisions.length > 0}
  <Field label={m.division()}>
    {#snippet children(control)}
      <select
        {...control}
        required
        bind:value={() => placing.division ?? '', (division) => (placing = { division })}
      >
        <option value="" disabled>{m.division_choose()}</option>
        {#each settings.divisions as name (name)}<option value={name}>{name}</option>{/each}
      </select>
    {/snippet}
  </Field>
{/if}
