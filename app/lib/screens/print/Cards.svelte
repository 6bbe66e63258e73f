<!-- @component Each Guest's personal link as a card to hand out. For Organizers. -->
<script lang="ts">
  import { page } from '$app/state';
  import { GuestLinksReader } from '$lib/live/guest-links.svelte.ts';
  import { linkForPhones } from '$lib/shared/api/network.svelte.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import QrCode from '$lib/shared/ui/QrCode.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import Users from '@lucide/svelte/icons/users';
  import Paper from './Paper.svelte';
  import StoreMark from './StoreMark.svelte';

  /** A batch fills twenty pages. Drawing thousands of codes at once would freeze the page. */
  const BATCH = 200;

  const live = getTournament();
  const guestLinks = new GuestLinksReader(live.id);
  const { links, problem } = $derived(guestLinks);
  let wanted = $state(0);

  const guests = $derived(
    alphabetical(live.participants.filter(({ account, dropped }) => !account && !dropped)),
  );
  const starts = $derived([...guests.keys()].filter((index) => index % BATCH === 0));
  const start = $derived(starts.includes(wanted) ? wanted : 0);
  const batchFrom = (from: number): typeof guests => guests.slice(from, from + BATCH);
  const initials = (index: number): string => live.nameOf(batchFrom(index)[0]!.id).slice(0, 20);

  const replacedLinks = $derived(live.desk?.replacedLinks);
  $effect(() => live.subscribe({ desk: true }));
  $effect(() => {
    // A link that was replaced meanwhile must not be printed.
    void [replacedLinks, guests];
    return guestLinks.read();
  });
</script>

{#snippet batches()}
  <SelectField
    label={m.print_batch()}
    options={starts}
    textOf={(from) => `${from + 1}–${from + batchFrom(from).length}: ${initials(from)} …`}
    bind:value={() => start, (from) => (wanted = from)}
  />
{/snippet}

{#if problem}
  <Notice tone="bad">{problem}</Notice>
{:else if guests.length === 0}
  <EmptyState icon={Users} title={m.print_no_guests()} />
{:else}
  <Paper hint={m.print_cards_hint()} choice={starts.length > 1 ? batches : undefined}>
    <ul role="list">
      {#each batchFrom(start) as { id } (id)}
        {const name = $derived(live.nameOf(id))}
        {const path = $derived(links[id])}
        {#if path}
          <li>
            <QrCode text={linkForPhones(path)} label={m.print_card_code({ name })} />
            <div>
              <strong class={{ long: name.length > 30 }}>{name}</strong>
              <p class="event">{live.view.settings.name}</p>
              <p>{m.print_card_text()}</p>
              {#if page.data.tournament.brand}<p><StoreMark /></p>{/if}
            </div>
          </li>
        {/if}
      {/each}
    </ul>
  </Paper>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  /* Five rows fill A4 and Letter alike. */
  li {
    display: grid;
    grid-template-columns: 36mm minmax(0, 1fr);
    align-items: center;
    gap: 2mm;
    height: 50mm;
    padding: 2mm 4mm 2mm 2mm;
    border-bottom: 0.75pt dashed;
    break-inside: avoid;
  }

  li:nth-child(odd) {
    border-right: 0.75pt dashed;
  }

  li :global(svg) {
    background: none;
  }

  li :global(path) {
    fill: #000;
  }

  strong {
    font-size: 14pt;
  }

  .long {
    font-size: 9pt;
  }

  p {
    margin-top: 1.5mm;
    font-size: 8pt;
  }

  .event {
    overflow: hidden;
    font-weight: 620;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
