<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Downloads from '$lib/live/parts/Downloads.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import LinkBox from '$lib/shared/ui/LinkBox.svelte';
  import { isSignUpOpen } from '$view/progress.ts';
  import { getDesk } from '../desk.svelte.ts';
  import Coverage from '../room/Coverage.svelte';
  import GettingIn from '../room/GettingIn.svelte';
  import NetworkChoice from './NetworkChoice.svelte';

  const live = getTournament();
  const desk = getDesk();
  const { sharePath } = $derived(live.viewer);

  const replace = (link: 'share' | 'venue') => () => desk.send({ type: 'replaceLink', link });
  const makeUnlisted = (): Promise<unknown> =>
    desk.send({ type: 'updateSettings', settings: { visibility: 'unlisted' } });
</script>

<NetworkChoice />
<div class="links">
  <section class="card stack" aria-label={m.desk_share_link()}>
    <h2>{m.desk_share_link()}</h2>
    {#if sharePath}
      <p class="muted">
        {isSignUpOpen(live.view) ? m.desk_share_text_sign_up() : m.desk_share_text()}
      </p>
      <LinkBox
        label={m.desk_share_link()}
        path={sharePath}
        warning={m.desk_replace_share()}
        onreplace={live.view.settings.visibility === 'unlisted' ? replace('share') : undefined}
      />
    {:else}
      <p class="muted">{m.desk_share_private()}</p>
      <Button onclick={makeUnlisted}>{m.desk_make_unlisted()}</Button>
    {/if}
  </section>
  <section class="card stack" aria-label={m.desk_venue_screen()}>
    <h2>{m.desk_venue_screen()}</h2>
    <p class="muted">{m.desk_venue_text()}</p>
    <LinkBox
      label={m.desk_venue_link()}
      path={desk.facts.venuePath}
      warning={m.desk_replace_venue()}
      onreplace={replace('venue')}
    />
  </section>
</div>
{#if live.view.settings.mode === 'live'}<GettingIn /><Coverage />{/if}
<Downloads />

<style>
  .links {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1rem;
  }

  section {
    --gap: 0.75rem;
  }
</style>
