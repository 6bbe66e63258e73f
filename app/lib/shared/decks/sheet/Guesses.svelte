<!-- @component What a list leaves unsaid, and how it was taken. -->
<script lang="ts">
  import type { Guess, GuessKind } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { DeckSheet } from '$protocol/decks.ts';

  const { sheet }: { sheet: DeckSheet } = $props();

  const NAMES_SHOWN = 5;

  const wordings: Record<GuessKind, (guess: Guess & { cards: string }) => string> = {
    sideboard: m.decks_guess_sideboard,
    'sideboard-first': m.decks_guess_sideboard_first,
    extra: m.decks_guess_extra,
    gap: m.decks_guess_gap,
    'one-copy': m.decks_guess_one_copy,
    columns: () => m.decks_guess_columns(),
    'no-counts': () => m.decks_guess_no_counts(),
  };

  const listed = (names: string[]): string =>
    names.slice(0, NAMES_SHOWN).join(' · ') + (names.length > NAMES_SHOWN ? ' …' : '');

  function textOf(kind: GuessKind): string {
    const alike = sheet.guesses.filter((guess) => guess.kind === kind);
    return wordings[kind]({ ...alike[0]!, cards: listed(alike.map(({ card }) => card)) });
  }

  const texts = $derived([
    ...[...new Set(sheet.guesses.map(({ kind }) => kind))].map(textOf),
    ...(sheet.foundByPrinting.length > 0
      ? [m.decks_guess_printing({ cards: listed(sheet.foundByPrinting) })]
      : []),
  ]);
</script>

{#if texts.length > 0}
  <Notice>
    <strong>{m.decks_guesses()}</strong>
    <ul class="bullets">
      {#each texts as text (text)}<li>{text}</li>{/each}
    </ul>
  </Notice>
{/if}
