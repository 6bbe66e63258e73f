<!-- @component Registered lists on paper, by name, after the names of those who have none. -->
<script lang="ts">
  import { countOf, isPasscode } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { groupsByName, shownName } from '$lib/shared/decks/sheet/groups.ts';
  import TypedList from '$lib/shared/decks/sheet/TypedList.svelte';
  import WarningList from '$lib/shared/decks/sheet/WarningList.svelte';
  import { zoneCounts } from '$lib/shared/decks/wording.ts';
  import type { CardList } from '$protocol/decks.ts';

  interface Props {
    players: { id: string; name: string }[];
    lists: CardList[];
    onePerPage: boolean;
  }

  const { players, lists, onePerPage }: Props = $props();

  const live = getTournament();
  const byParticipant = $derived(new Map(lists.map((list) => [list.participant, list])));
  const missing = $derived(
    players.filter(({ id }) => !byParticipant.has(id) && !live.participantsById.get(id)?.dropped),
  );
</script>

<div class={{ paged: onePerPage }}>
  {#if missing.length > 0}
    <article>
      <header>
        <h2>{m.lists_missing()} · {missing.length}</h2>
        <span>{live.view.settings.name}</span>
      </header>
      <ul class="columns" role="list">
        {#each missing as { id, name } (id)}<li>{name}</li>{/each}
      </ul>
    </article>
  {/if}
  {#each players as { id, name } (id)}
    {const list = $derived(byParticipant.get(id))}
    {#if list}
      <article>
        <header>
          <h2>{name}</h2>
          <span>{live.view.settings.name}</span>
        </header>
        <p>{[list.name, zoneCounts(list)].filter(Boolean).join(' · ')}</p>
        {#if list.cards.some((card) => isPasscode(card.name))}<p>{m.decks_passcodes()}</p>{/if}
        {#if list.warnings.length > 0}
          <div class="warnings"><WarningList warnings={list.warnings} /></div>
        {/if}
        {#if list.text !== null}<TypedList text={list.text} />{/if}
        <div class="columns">
          {#each groupsByName(list) as { id: group, label, cards } (group)}
            <h3>{label} · {countOf(cards)}</h3>
            {#each cards as card, index (index)}
              <p class="line">
                <b>{card.quantity}</b>
                {shownName(card, list.game)}
                {card.printing}
              </p>
            {/each}
          {/each}
        </div>
      </article>
    {/if}
  {/each}
</div>

<style>
  article {
    padding-bottom: 8mm;
    break-inside: avoid;
  }

  .paged article + article {
    break-before: page;
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 4mm;
    margin-bottom: 1.5mm;
    border-bottom: 0.5mm solid;
  }

  h2 {
    font-size: 16pt;
  }

  h3 {
    padding-block: 2.5mm 0.8mm;
    font-size: 10.5pt;
    break-after: avoid;
  }

  .warnings {
    padding: 1.5mm 2mm;
    margin-block: 1.5mm;
    border: 0.3mm solid;
  }

  .columns {
    columns: 3;
    column-gap: 6mm;
  }

  .line {
    padding: 0.3mm 0 0.3mm 7mm;
    text-indent: -7mm;
    break-inside: avoid;
  }

  b {
    display: inline-block;
    width: 5.5mm;
    text-align: end;
    text-indent: 0;
  }
</style>
