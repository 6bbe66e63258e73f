<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { idsFound } from '$lib/shared/text/search.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import LogPage from './LogPage.svelte';

  const NAMES_SHOWN = 12;

  const live = getTournament();
  let query = $state('');
  let picked = $state<ParticipantId>();

  const text = $derived(query.trim());
  const table = $derived(/^[1-9]\d{0,5}$/.test(text) ? Number(text) : undefined);
  const found = $derived(text && !table ? [...idsFound(live.names, text)] : []);
  const participant = $derived(
    found.find((id) => id === picked) ??
      found.find((id) => found.length === 1 || live.nameOf(id) === text),
  );
  const filter = $derived(
    table ? `table=${table}` : participant ? `participant=${participant}` : '',
  );
</script>

<section class="stack" aria-label={m.log_title()}>
  <h2 class="eyebrow">{m.log_title()}</h2>
  <SearchField label={m.log_filter()} bind:value={query} />
  {#if text && !table}
    <div class="row">
      {#each found.slice(0, NAMES_SHOWN) as id (id)}
        <Button size="small" aria-pressed={id === participant} onclick={() => (picked = id)}>
          <span class="clamp">{live.nameOf(id)}</span>
        </Button>
      {:else}
        <p class="muted">{m.nobody_found()}</p>
      {/each}
    </div>
  {/if}
  {#if filter || !text}{#key filter}<LogPage {filter} />{/key}{/if}
</section>

<style>
  section {
    --gap: 0.5rem;
    margin-top: 0.5rem;
  }
</style>
