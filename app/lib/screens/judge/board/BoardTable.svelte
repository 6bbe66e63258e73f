<!-- @component What a Judge can say about one table of the board. -->
<script lang="ts">
  import { page } from '$app/state';
  import Clock from '$lib/live/parts/Clock.svelte';
  import MatchSeats from '$lib/live/parts/MatchSeats.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { TableState } from '$protocol/judging.ts';
  import type { MatchView } from '$protocol/view.ts';
  import Eye from '@lucide/svelte/icons/eye';
  import { untrack } from 'svelte';
  import { isOpen } from './status.ts';

  interface Props {
    match: MatchView;
    onopen: (table: number) => void;
    onclose: () => void;
  }

  const { match, onopen, onclose }: Props = $props();

  const live = getTournament();
  let problem = $state('');
  const action = new Action((text) => (problem = text));

  const mark = $derived(live.staff?.marks[match.id]);
  const watcher = $derived(mark?.state === 'watching' ? mark.by : undefined);
  const isMine = $derived(watcher !== undefined && watcher === page.data.me.account?.username);
  /**
   * The buttons go by who was watching when this opened. If they changed under the finger, a Judge
   * who taps a moment after another would take the table from them unawares.
   */
  const first = untrack(() => ({ isMine, other: isMine ? undefined : watcher }));

  const said = $derived.by(() => {
    if (!mark || !isOpen(match)) return undefined;
    if (isMine) return m.board_said_you();
    const minutes = Math.max(0, Math.floor((live.now - mark.at) / 60_000));
    const say = {
      watching: m.board_said_watching,
      playing: m.board_said_playing,
      empty: m.board_said_empty,
    };
    return say[mark.state]({ name: mark.by, minutes });
  });

  async function say(state: TableState): Promise<void> {
    const at = { round: live.view.rounds.length, table: match.table };
    problem = '';
    await action.run(async () => {
      await live.send({ type: 'markTable', ...at, state, insteadOf: first.other });
      onclose();
    });
  }

  function openTable(): void {
    onopen(match.table);
    onclose();
  }
</script>

<Dialog title={m.table_n(match)} {onclose}>
  <!-- This has room for its longest text, so that another Judge's news moves no button. -->
  <div class="facts">
    <MatchSeats {match} />
    {#if isOpen(match)}<div class="time"><Clock extraMs={match.extraMs} /></div>{/if}
    <div class="said">
      {#if problem}
        <Notice tone="bad">{problem}</Notice>
      {:else}
        <Notice tone={!isOpen(match) ? 'good' : watcher ? 'warn' : 'neutral'}>
          {isOpen(match) ? (said ?? m.board_said_nothing()) : m.board_said_done()}
        </Notice>
      {/if}
    </div>
  </div>
  <Button
    variant={first.isMine || first.other ? 'secondary' : 'primary'}
    size="large"
    icon={Eye}
    disabled={!isOpen(match)}
    onclick={() => say(first.isMine ? 'playing' : 'watching')}
  >
    {#if first.isMine}{m.board_leave()}
    {:else if first.other}<span class="clamp">{m.board_take_over({ name: first.other })}</span>
    {:else}{m.board_watch()}{/if}
  </Button>
  <div class="seen">
    <Button disabled={!isOpen(match)} onclick={() => say('playing')}>{m.board_is_playing()}</Button>
    <Button disabled={!isOpen(match)} onclick={() => say('empty')}>{m.board_is_empty()}</Button>
  </div>
  <Button variant="ghost" onclick={openTable}>{m.board_open_table()}</Button>
</Dialog>

<style>
  .facts {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.75rem;
  }

  .time {
    font-size: 2rem;
  }

  .said {
    display: grid;
    grid-column: 1 / -1;
    min-height: 4.1rem;
  }

  .seen {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
