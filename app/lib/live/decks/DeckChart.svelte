<script lang="ts">
  import { recordText } from '$lib/live/records.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import { getLocale } from '$lib/paraglide/runtime.js';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import type { RegisteredDeck } from '$protocol/decks.ts';
  import { archetypesOf, winRateOf, type Records } from './archetypes.ts';
  import DeckName from './DeckName.svelte';

  const { decks, recordOf }: { decks: RegisteredDeck[]; recordOf: Records } = $props();

  const live = getTournament();
  const percent = new Intl.NumberFormat(getLocale(), { style: 'percent' });
  const archetypes = $derived(archetypesOf(decks, recordOf));
  const most = $derived(archetypes[0]?.alike.length ?? 1);
</script>

<Paged items={archetypes} size={12}>
  {#snippet children(shown)}
    <div class="card flush">
      <table class="table" aria-label={m.decks_chart()}>
        <thead>
          <tr>
            <th scope="col">{m.decks_deck()}</th>
            <th scope="col" class="figure">{m.record()}</th>
            <th scope="col" class="figure">{m.decks_win_rate()}</th>
          </tr>
        </thead>
        <tbody>
          {#each shown as { alike, record } (alike[0]!.participant)}
            {const rate = $derived(winRateOf(record))}
            <tr>
              <th scope="row">
                <DeckName deck={alike[0]!} />
                <span class="share small muted">
                  <span class="bar" style:width="{(60 * alike.length) / most}%"></span>
                  {headcount(live.view.settings, alike.length)}
                </span>
              </th>
              <td class="figure">{recordText(record)}</td>
              <td class="figure">
                <strong>{rate === undefined ? '–' : percent.format(rate)}</strong>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/snippet}
</Paged>

<style>
  .table .figure {
    width: 1%;
    text-align: end;
    white-space: nowrap;
  }

  .share {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    white-space: nowrap;
  }

  .bar {
    min-width: 3px;
    height: 0.6rem;
    background: var(--link);
    border-radius: 0 0.3rem 0.3rem 0;
    print-color-adjust: exact;
  }
</style>
