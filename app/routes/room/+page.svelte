<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import OnTheWall from '$lib/screens/room/OnTheWall.svelte';
  import { OwnWall } from '$lib/screens/room/own-wall.svelte.ts';
  import ToAdd from '$lib/screens/room/ToAdd.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import BackLink from '$lib/shared/ui/BackLink.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import LinkBox from '$lib/shared/ui/LinkBox.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import AnnounceToAll from '$lib/shared/venue/AnnounceToAll.svelte';
  import VenueForm from '$lib/shared/venue/VenueForm.svelte';
  import { hasEnded } from '$lib/shared/venue/ended.ts';
  import Presentation from '@lucide/svelte/icons/presentation';
  import { untrack } from 'svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const wall = new OwnWall(untrack(() => data.setup));
  const { path, tournaments } = $derived(wall.setup);
  const playing = $derived(tournaments.filter((event) => !hasEnded(event)));
</script>

<Title text={m.room_title()} />

<div class="page wide stack">
  <BackLink href="/" text={m.my_tournaments()} />
  <PageHeading title={m.room_title()} lead={m.room_lead()}>
    {#if playing.length > 0}<AnnounceToAll events={playing} />{/if}
    {#if path}
      <Button size="small" variant="primary" icon={Presentation} href={path} target="_blank">
        {m.wall_open()}
      </Button>
    {/if}
  </PageHeading>
  <div class="columns">
    <div class="stack">
      <OnTheWall {wall} />
      <ToAdd {wall} mine={data.mine} />
    </div>
    <div class="stack">
      {#if path}
        <section class="card stack" aria-label={m.wall_link()}>
          <h2>{m.wall_link()}</h2>
          <p class="muted">{m.wall_link_text()}</p>
          <LinkBox
            label={m.wall_link()}
            {path}
            warning={m.wall_replace_link()}
            onreplace={() => wall.change('POST', '/link')}
          />
        </section>
      {/if}
      <section class="card stack" aria-label={m.store_title()}>
        <h2>{m.store_title()}</h2>
        <VenueForm first={data.venue} />
      </section>
    </div>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem 2rem;
  }

  @media (width >= 56rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 24rem;
    }
  }
</style>
