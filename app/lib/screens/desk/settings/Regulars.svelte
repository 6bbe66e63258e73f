<!-- @component This Tournament's players, to tick for the next one. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import type { SvelteSet } from 'svelte/reactivity';

  const { ticked }: { ticked: SvelteSet<ParticipantId> } = $props();

  const live = getTournament();

  const players = $derived(alphabetical(live.participants));
  const areAll = $derived(ticked.size >= players.length);

  function tick(id: ParticipantId, on: boolean): void {
    if (on) ticked.add(id);
    else ticked.delete(id);
  }

  function tickAll(on: boolean): void {
    for (const { id } of players) tick(id, on);
  }
</script>

{#if players.length > 0}
  <section class="card stack" aria-label={m.settings_regulars()}>
    <div class="row spread">
      <h2>{m.settings_regulars()}</h2>
      <Button size="small" onclick={() => tickAll(!areAll)}>
        {areAll ? m.settings_tick_none() : m.settings_tick_all()}
      </Button>
    </div>
    <Paged items={players} size={60}>
      {#snippet children(shown)}
        <ul role="list">
          {#each shown as { id } (id)}
            <li>
              <Checkbox
                label={live.nameOf(id)}
                disabled={!hydration.done}
                bind:checked={() => ticked.has(id), (on) => tick(id, on)}
              />
            </li>
          {/each}
        </ul>
      {/snippet}
    </Paged>
  </section>
{/if}

<style>
  ul {
    columns: 12rem;
    overflow-wrap: anywhere;
  }

  li {
    break-inside: avoid;
  }
</style>
