<!-- @component The open tables by their time left, the longest first, and who is watching which. -->
<script lang="ts">
  import { page } from '$app/state';
  import Clock from '$lib/live/parts/Clock.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import type { MatchView, RoundView } from '$protocol/view.ts';
  import { untrack } from 'svelte';
  import { extraTimeText } from '../extra-time.ts';
  import BoardTable from './BoardTable.svelte';
  import { byTimeLeft, isOpen, statusOf, statusText } from './status.ts';

  const { round, onopen }: { round: RoundView; onopen: (table: number) => void } = $props();

  const TILES = 120;

  const live = getTournament();
  const openIds = (): Set<number> => new Set(round.matches.filter(isOpen).map(({ id }) => id));
  /** A table that reports stays until the board is tidied, or the rest would move under a finger. */
  let kept = $state.raw(untrack(openIds));
  let asked = $state<number>();

  const marks = $derived(live.staff?.marks ?? {});
  const listed = $derived(
    byTimeLeft(round.matches.filter((one) => kept.has(one.id) || isOpen(one))),
  );
  const open = $derived(listed.filter(isOpen));
  const watched = $derived(open.filter(({ id }) => marks[id]?.state === 'watching').length);
  const match = $derived(round.matches.find(({ id }) => id === asked));

  const extrasIn = (matches: MatchView[]): Set<number> =>
    new Set(matches.map(({ extraMs = 0 }) => extraMs));
</script>

<section class="stack" aria-label={m.board_title()} style:--gap="0.6rem">
  <div class="top row spread">
    <p role="status"><strong>{m.board_count({ open: open.length, watched })}</strong></p>
    {#if listed.length > open.length}
      <Button size="small" onclick={() => (kept = openIds())}>{m.board_tidy()}</Button>
    {/if}
  </div>
  <Paged items={listed} size={TILES}>
    {#snippet children(shown)}
      {#each extrasIn(shown) as extraMs (extraMs)}
        <div class="group">
          {#if live.view.clock}
            <div class="row spread">
              <h3>{extraMs > 0 ? extraTimeText(extraMs) : m.board_no_extension()}</h3>
              <div class="time"><Clock {extraMs} /></div>
            </div>
          {/if}
          <ul role="list">
            {#each shown.filter((one) => (one.extraMs ?? 0) === extraMs) as one (one.id)}
              {const [status, mark] = $derived([
                statusOf(one, marks[one.id]),
                marks[one.id],
              ] as const)}
              {const isMine = $derived(
                status === 'watching' && mark?.by === page.data.me.account?.username,
              )}
              <li>
                <button
                  type="button"
                  class={[status, { own: isMine }]}
                  aria-haspopup="dialog"
                  onclick={() => (asked = one.id)}
                >
                  <span class="visually-hidden">{m.table()}</span>
                  <span class="numeral">{one.table}</span>
                  <span class="truncate">{isMine ? m.board_you() : statusText(status, mark)}</span>
                </button>
              </li>
            {/each}
          </ul>
        </div>
      {/each}
    {/snippet}
  </Paged>
  {#if open.length > 0}<p class="small muted">{m.board_hint()}</p>{/if}
</section>

{#if match}<BoardTable {match} {onopen} onclose={() => (asked = undefined)} />{/if}

<style>
  .top {
    min-height: 2.25rem;
  }

  .group {
    display: grid;
    gap: 0.35rem;
  }

  .time {
    font-size: 1.5rem;
  }

  .time :global(.clock) {
    flex-direction: row;
    align-items: center;
    gap: 0.5rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.9rem, 1fr));
    gap: 0.35rem;
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
    width: 100%;
    padding: 0.55rem 0.25rem 0.4rem;
    background: var(--surface);
    border: 1.5px solid var(--line-button);
    border-radius: var(--radius);
  }

  .numeral {
    font-size: 1.7rem;
  }

  .truncate {
    font-size: 0.78rem;
    font-weight: 620;
    line-height: 1.2;
  }

  .unknown .truncate {
    color: var(--muted);
  }

  .playing,
  .disputed {
    color: var(--bad);
    background: var(--bad-soft);
    border-color: var(--bad-line);
  }

  .watching {
    color: var(--warn);
    background: var(--warn-soft);
    border-color: var(--amber);
  }

  .own {
    color: var(--on-amber);
    background: var(--amber);
  }

  .empty {
    color: var(--bad);
    border: 1.5px dashed var(--bad);
  }

  .done {
    color: var(--good);
    background: var(--good-soft);
    border-color: transparent;
  }
</style>
