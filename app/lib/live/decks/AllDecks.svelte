<!-- @component Every Participant's deck and its warnings, for Staff. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatDateTime } from '$lib/shared/text/format.ts';
  import { alphabetical, SEARCH_FROM, searchFor } from '$lib/shared/text/search.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import type { RegisteredDeck } from '$protocol/decks.ts';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Printer from '@lucide/svelte/icons/printer';
  import { phaseQuery } from '$lib/shared/decks/paths.ts';
  import { phaseAt } from '$view/plan.ts';
  import Users from '@lucide/svelte/icons/users';
  import WarningList from '$lib/shared/decks/sheet/WarningList.svelte';
  import { deckLabel, uncheckedText } from '$lib/shared/decks/wording.ts';
  import DeckName from './DeckName.svelte';

  const { decks, phase }: { decks: RegisteredDeck[]; phase: number } = $props();

  const live = getTournament();
  let query = $state('');

  const format = $derived(phaseAt(live.view, phase)?.format);
  const byParticipant = $derived(new Map(decks.map((deck) => [deck.participant, deck])));
  const all = $derived(
    alphabetical([...live.names].map(([id, name]) => ({ id, name, deck: byParticipant.get(id) }))),
  );
  const fits = $derived(searchFor(query));
  const rows = $derived(
    all.filter(({ name, deck }) => fits(deck ? `${name} ${deckLabel(deck) ?? ''}` : name)),
  );
  const { settings } = $derived(live.view);
  const hasLeft = (id: string): boolean => live.participantsById.get(id)?.dropped === true;
  const owes = ({ id, deck }: (typeof all)[number]): boolean =>
    settings.listsRequired && !deck && !hasLeft(id);
  const groups = $derived([
    { title: m.lists_missing(), items: rows.filter(owes) },
    {
      title: m.decks_filter_warnings(),
      items: rows.filter(({ deck }) => deck?.check?.verdict === 'warnings'),
    },
    {
      title: m.decks_no_warnings(),
      items: rows.filter(({ deck }) => deck && deck.check?.verdict !== 'warnings'),
    },
    { title: m.decks_no_deck(), items: rows.filter((row) => !row.deck && !owes(row)) },
  ]);
  const unchecked = $derived(
    new Set(decks.flatMap(({ check }) => (check && uncheckedText(check)) ?? [])),
  );
</script>

{#if all.length === 0}
  <EmptyState icon={Users} title={m.no_players()} text={m.no_players_text()} />
{:else}
  <div class="row spread">
    <p>
      <strong>
        {m.decks_registered_count({ count: decks.length, total: live.participants.length })}
      </strong>
      {#if format}<span class="muted">· {format}</span>{/if}
      {#if settings.listsDueAt}
        <span class="muted">
          · {m.lists_due_at({ time: formatDateTime(settings.listsDueAt, settings.timeZone) })}
        </span>
      {/if}
    </p>
    <div class="row">
      {#if decks.length > 0}
        <Button size="small" icon={Printer} href="/t/{live.id}/decks/print">
          {m.lists_print()}
        </Button>
      {/if}
      {#if settings.mode === 'live' && (decks.length > 0 || settings.listsRequired)}
        <Button size="small" icon={ListChecks} href="/t/{live.id}/checks">
          {m.checks_title()}
        </Button>
      {/if}
    </div>
  </div>
{/if}
{#each unchecked as why (why)}<Notice>{why}</Notice>{/each}
{#if live.participants.length >= SEARCH_FROM}
  <SearchField label={m.search_name()} bind:value={query} />
{/if}
{#if rows.length === 0 && query}<p class="muted">{m.nobody_found()}</p>{/if}

{#each groups.filter(({ items }) => items.length > 0) as { title, items } (title)}
  <section class="stack">
    <h2 class="eyebrow">{title} · {items.length}</h2>
    <Paged {items} resetOn={query}>
      {#snippet children(shown)}
        <ul class="card flush divided" role="list">
          {#each shown as { id, name, deck } (id)}
            {const href = $derived(
              `/t/${live.id}/decks/${id}${phaseQuery(live.view.settings, phase)}`,
            )}
            <li>
              <strong class="clamp">{name}</strong>
              {#if deck?.check}
                {const { verdict, unchecked: why, warnings, more } = $derived(deck.check)}
                <div class="deck"><DeckName {deck} {href} /></div>
                <div class="verdict">
                  {#if settings.openLists !== 'none' && !deck.open}<Badge>
                      {m.lists_not_open()}
                    </Badge>{/if}
                  {#if verdict === 'warnings'}
                    <Badge tone="warn">
                      {m.decks_warning_count({ count: warnings.length + more })}
                    </Badge>
                  {:else if verdict === 'legal'}
                    <Badge tone="good">{m.decks_legal()}</Badge>
                  {:else if why === 'counts-only'}
                    <Badge tone="good">{m.decks_counts_fit_short()}</Badge>
                  {:else}
                    <Badge>{m.decks_not_checked()}</Badge>
                  {/if}
                </div>
                {#if warnings.length > 0}
                  <div class="warnings small"><WarningList {warnings} {more} /></div>
                {/if}
              {:else if live.viewer.organizer}
                <a class="verdict small" {href}>{m.decks_register()}</a>
              {/if}
            </li>
          {/each}
        </ul>
      {/snippet}
    </Paged>
  </section>
{/each}

<style>
  section {
    --gap: 0.5rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.15rem 1rem;
    padding: 0.75rem 1.25rem;
  }

  .verdict {
    grid-area: 1 / -2;
  }

  .deck,
  .warnings {
    grid-column: 1 / -1;
  }

  @media (width >= 48rem) {
    li {
      grid-template-columns: 14rem minmax(0, 1fr) auto;
    }

    .deck,
    .warnings {
      grid-column: 2;
    }
  }
</style>
