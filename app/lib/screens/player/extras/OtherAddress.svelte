<!-- @component For a server that has a public address and one on the Wi-Fi: the way between them. -->
<script lang="ts">
  import { page } from '$app/state';
  import { keepReading } from '$lib/live/keep-reading.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { queryOf } from '$lib/shared/api/query.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { isOver } from '$view/progress.ts';
  import { readOwnLink } from './own-link.ts';

  const { addresses }: { addresses: [publicUrl: string, wifiUrl: string] } = $props();

  const live = getTournament();
  const isPublic = $derived(page.url.origin === addresses[0]);
  const other = $derived(addresses[isPublic ? 1 : 0]);
  const participant = $derived(live.viewer.participant);

  // The link is fetched ahead, because it is needed once this address no longer answers.
  let path = $state<string>();
  $effect(() => {
    void participant;
    return keepReading(
      () => readOwnLink(live.id),
      (answer) => (path = answer),
    );
  });

  const goOn = $derived(isPublic ? m.address_go_wifi() : m.address_go_public());
  const fetching = $derived(`${other}/t/${live.id}/move${queryOf({ to: page.url.origin })}`);
  const mayHaveJoined = $derived(
    addresses.includes(page.url.origin) &&
      !page.data.me.account &&
      live.participants.some(({ account }) => !account),
  );
</script>

{#if live.connection === 'offline' && path}
  <section class="card stack" aria-label={goOn}>
    <p>{isPublic ? m.address_public_gone() : m.address_wifi_gone()}</p>
    <Button variant="primary" href={other + path}>{goOn}</Button>
  </section>
{:else if !isOver(live.view)}
  {#if participant}
    {#if path}<a class="small" href={other + path}>{goOn}</a>{/if}
  {:else if page.url.searchParams.get('link') === 'unknown'}
    <Notice>{m.address_unknown()}</Notice>
  {:else if mayHaveJoined}
    <a class="small" href={fetching}>
      {isPublic ? m.address_joined_wifi() : m.address_joined_public()}
    </a>
  {/if}
{/if}
