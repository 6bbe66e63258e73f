<!-- @component The announcement that the room sees, so that it is not forgotten there. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';

  const live = getTournament();
</script>

{#if live.view.announcement}
  <section class="card" aria-label={m.announcement()}>
    <div class="row spread">
      <h2 class="eyebrow">{m.announcement()}</h2>
      <Button size="small" onclick={() => live.send({ type: 'announce', text: null })}>
        {m.floor_take_down()}
      </Button>
    </div>
    <p>{live.view.announcement.text}</p>
  </section>
{/if}

<style>
  section {
    padding-block: 0.85rem;
  }
</style>
