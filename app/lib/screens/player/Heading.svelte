<script lang="ts">
  import { page } from '$app/state';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Share from '@lucide/svelte/icons/share-2';
  import { onDemand } from './on-demand.svelte.ts';

  const live = getTournament();

  let sharing = $state(false);

  const brand = $derived(page.data.tournament.brand);
  const path = $derived(live.viewer.sharePath);
</script>

<div class="stack">
  {#if brand}
    <!-- Its room is kept, so that nothing moves under a thumb when it comes. -->
    <div style:min-height="2em">
      <Lazy load={() => import('$lib/shared/venue/BrandMark.svelte')} props={{ brand }} />
    </div>
  {/if}
  <PageHeading title={live.view.settings.name}>
    {#if live.viewer.organizer}
      <Button size="small" icon={ClipboardList} href="/t/{live.id}/desk">{m.open_desk()}</Button>
    {:else if live.viewer.judge}
      <Button size="small" icon={ClipboardList} href="/t/{live.id}/judge">
        {m.open_judging()}
      </Button>
    {/if}
    {#if path}
      <Button
        size="small"
        icon={Share}
        aria-label={m.share_title()}
        onclick={() => (sharing = true)}
      />
    {/if}
  </PageHeading>
  {#if sharing && path}
    <Lazy load={onDemand.share} props={{ path, onclose: () => (sharing = false) }} asked />
  {/if}

  {#if live.viewer.handoverOffered}
    <Lazy load={() => import('$lib/live/parts/HandoverOffer.svelte')} />
  {/if}
</div>
