<!-- @component The filters live in the address, so a search can be shared. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import Search from '@lucide/svelte/icons/search';
  import { queryOf } from '$lib/shared/api/query.ts';

  interface Props {
    filters: Record<'when' | 'name' | 'format' | 'location', string>;
    /** The format field suggests these. */
    formats: string[];
  }

  const { filters, formats }: Props = $props();
  const id = $props.id();

  let name = $derived(filters.name);
  let format = $derived(filters.format);
  let location = $derived(filters.location);

  const times = [
    { when: '', label: m.find_upcoming },
    { when: 'past', label: m.mine_past },
  ];
</script>

<form role="search" action="/tournaments" data-sveltekit-keepfocus>
  {#if filters.when}<input type="hidden" name="when" value={filters.when} />{/if}
  <div class="name">
    <TextField
      label={m.name()}
      name="name"
      maxlength={LIMITS.nameLength}
      autocomplete="off"
      bind:value={name}
    />
  </div>
  <TextField
    label={m.fact_format()}
    name="format"
    list={id}
    maxlength={LIMITS.nameLength}
    bind:value={format}
  />
  <TextField
    label={m.find_location()}
    name="location"
    maxlength={LIMITS.locationLength}
    bind:value={location}
  />
  <Button type="submit" variant="primary" icon={Search} aria-label={m.find_search()} />
  <datalist {id}>
    {#each new Set(formats) as value (value)}<option {value}></option>{/each}
  </datalist>
</form>

<nav class="tabs" aria-label={m.fact_when()} data-sveltekit-keepfocus>
  {#each times as { when, label } (when)}
    <a
      href="/tournaments{queryOf({ when, name, format, location })}"
      aria-current={when === filters.when ? 'page' : undefined}
    >
      {label()}
    </a>
  {/each}
</nav>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.5rem;
  }

  .name {
    grid-column: 1 / -1;
  }
</style>
