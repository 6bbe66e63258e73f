<script lang="ts">
  import { linkForPhones } from '$lib/api/links.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import Presentation from '@lucide/svelte/icons/presentation';
  import { factsOf } from '../event-facts.ts';
  import Facts from '../Facts.svelte';
  import { onDemand } from '../on-demand.svelte.ts';

  const live = getTournament();
  const { description } = $derived(live.view.settings);
  const { sharePath } = $derived(live.viewer);
</script>

<div class="card stack">
  {#if description}<p class="description">{description}</p>{/if}
  <Facts facts={factsOf(live.view)} />
</div>

{#if sharePath}
  {const link = $derived(linkForPhones(sharePath))}
  <div class="share card">
    <div class="code">
      {#await onDemand.qrCode() then { default: QrCode }}
        <QrCode text={link} label={m.qr_to_tournament()} />
      {/await}
    </div>
    <div>
      <h3>{m.share_title()}</h3>
      <a class="small" href={link} data-sveltekit-reload>{link}</a>
    </div>
  </div>
{/if}

<Button icon={Presentation} href="/t/{live.id}/screen">{m.open_screen()}</Button>

<style>
  .description {
    white-space: pre-line;
  }

  .share {
    display: grid;
    grid-template-columns: 8rem minmax(0, 1fr);
    align-items: center;
    gap: 1rem;
  }

  .code {
    aspect-ratio: 1;
  }
</style>
