<!-- @component All that reading and checking a list has brought up. -->
<script lang="ts">
  import { formats, type SkipReason } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { DeckSheet } from '$protocol/decks.ts';
  import { uncheckedText } from '../wording.ts';
  import Guesses from './Guesses.svelte';
  import WarningList from './WarningList.svelte';

  interface Props {
    sheet: DeckSheet;
    /** With `oncorrect`, each suggestion becomes a button. */
    oncorrect?: (typed: string, name: string) => void;
  }

  const { sheet, oncorrect }: Props = $props();

  const reasons: Partial<Record<SkipReason, () => string>> = {
    'no-quantity': m.decks_skip_no_quantity,
    'bad-quantity': m.decks_skip_bad_quantity,
    'no-name': m.decks_skip_no_name,
    'too-long': m.decks_skip_too_long,
  };

  // Unknown cards and unread lines are shown in more detail below.
  const broken = $derived(
    sheet.warnings.filter(({ rule }) => rule !== 'unknown-card' && rule !== 'unread-line'),
  );
  const unread = $derived(sheet.skipped.filter(({ reason }) => reason !== 'not-in-deck'));
  const leftOut = $derived(sheet.skipped.filter(({ reason }) => reason === 'not-in-deck'));
</script>

{#if sheet.verdict === 'legal' && sheet.format}
  <Notice tone="good">{m.decks_legal_in({ format: formats[sheet.format].name })}</Notice>
{/if}
{#if sheet.unchecked === 'counts-only' && sheet.warnings.length === 0}
  <Notice tone="good">{m.decks_counts_fit()}</Notice>
{/if}
{#if broken.length > 0}
  <Notice tone="warn">
    <strong>{m.decks_never_block()}</strong>
    <WarningList warnings={broken} />
  </Notice>
{/if}
{#if sheet.unknown.length > 0}
  <Notice tone="warn">
    <strong>{m.decks_unknown_cards()}</strong>
    <ul class="bullets">
      {#each sheet.unknown as { name, suggestions } (name)}
        <li>
          <div class="row">
            <q>{name}</q>
            {#if suggestions.length > 0}
              <span class="small">
                {m.decks_did_you_mean()}
                {#if !oncorrect}{suggestions.join(' · ')}?{/if}
              </span>
              {#each oncorrect ? suggestions : [] as suggestion, index (index)}
                <Button size="small" onclick={() => oncorrect?.(name, suggestion)}>
                  {suggestion}
                </Button>
              {/each}
            {/if}
          </div>
        </li>
      {/each}
    </ul>
  </Notice>
{/if}
{#if unread.length > 0}
  <Notice tone="warn">
    <strong>{m.decks_unread_lines()}</strong>
    <ul class="bullets">
      {#each unread as skipped, index (index)}
        <li>{m.decks_line(skipped)} <span class="small">({reasons[skipped.reason]?.()})</span></li>
      {/each}
    </ul>
  </Notice>
{/if}
<Guesses {sheet} />
{#if sheet.unchecked}<Notice>{uncheckedText(sheet)}</Notice>{/if}
{#if leftOut.length > 0}
  <details class="small muted">
    <summary>{m.decks_left_out({ count: leftOut.length })}</summary>
    <ul class="bullets">
      {#each leftOut as skipped, index (index)}<li>{m.decks_line(skipped)}</li>{/each}
    </ul>
  </details>
{/if}
