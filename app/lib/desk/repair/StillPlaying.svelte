<!-- @component Somebody who has dropped may be finishing their Match, which a repair would break up. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Switch from '$lib/ui/Switch.svelte';
  import type { RoundView } from '$protocol/view.ts';
  import { leaversIn } from './needs.ts';

  interface Props {
    round: RoundView;
    keep: number[];
    onkeep: (keep: number[]) => Promise<void>;
  }

  const { round, keep, onkeep }: Props = $props();

  const live = getTournament();

  // Each choice builds on the one before, however fast they are ticked.
  let saving = Promise.resolve();

  function choose(table: number, kept: boolean): Promise<void> {
    const send = (): Promise<void> =>
      onkeep(kept ? [...keep, table] : keep.filter((one) => one !== table));
    return (saving = saving.then(send, send));
  }
</script>

{#each leaversIn(live, round) as { id, table } (id)}
  <Switch
    label={m.repair_keep({ table })}
    hint={m.repair_keep_hint({ name: live.nameOf(id) })}
    checked={keep.includes(table)}
    save={(kept) => choose(table, kept)}
  />
{/each}
