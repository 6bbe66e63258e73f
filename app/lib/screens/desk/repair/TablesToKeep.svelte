<!-- @component The tables that a repair would change and the Organizer may want to keep. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Switch from '$lib/shared/ui/Switch.svelte';
  import type { DeskRepair } from '$protocol/answers.ts';
  import type { RoundView } from '$protocol/view.ts';
  import { getDesk } from '../desk.svelte.ts';
  import { freeWinsIn, leaversIn } from './needs.ts';

  interface Props {
    round: RoundView;
    repair: DeskRepair;
    onkeep: (keep: number[]) => Promise<void>;
  }

  const { round, repair, onkeep }: Props = $props();

  const live = getTournament();
  const desk = getDesk();
  const { keep, reseated } = $derived(repair);
  const choices = $derived([
    ...leaversIn(live, round).map((one) => ({ ...one, hint: m.repair_keep_hint })),
    ...freeWinsIn(round, desk.facts)
      .filter(({ table }) => reseated.includes(table) || keep.includes(table))
      .map((one) => ({ ...one, hint: m.repair_keep_free_win })),
  ]);

  // Each choice builds on the one before, however fast they are ticked.
  let saving = Promise.resolve();

  function choose(table: number, kept: boolean): Promise<void> {
    const send = (): Promise<void> =>
      onkeep(kept ? [...keep, table] : keep.filter((one) => one !== table));
    return (saving = saving.then(send, send));
  }
</script>

{#each choices as { id, table, hint } (id)}
  <Switch
    label={m.repair_keep({ table })}
    hint={hint({ name: live.nameOf(id) })}
    checked={keep.includes(table)}
    save={(kept) => choose(table, kept)}
  />
{/each}
