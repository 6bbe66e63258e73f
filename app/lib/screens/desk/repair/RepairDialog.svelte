<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import TablesField from '$lib/screens/desk/settings/TablesField.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import type { Command } from '$tournament/commands.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import type { RoundView } from '$protocol/view.ts';
  import { getDesk } from '../desk.svelte.ts';
  import FreeWins from './FreeWins.svelte';
  import { freeWinsIn } from './needs.ts';
  import Proposal from './Proposal.svelte';
  import { proposeRepair } from './propose.ts';
  import TablesToKeep from './TablesToKeep.svelte';

  const { round, ondone }: { round: RoundView; ondone: () => void } = $props();

  const desk = getDesk();
  let tables: number[] = $state([]);
  /** Until the Organizer has ticked or unticked a table, the server says which are kept. */
  let kept: number[] | undefined;

  const { repair } = $derived(desk.facts);

  function close(): void {
    desk.isRepairing = false;
  }

  async function finish(command: Command): Promise<void> {
    await desk.send(command);
    if (command.type === 'applyRepair') toast(m.repair_applied());
    ondone();
    close();
  }

  /** The tables that were chosen to be paired anew stay chosen, as far as they can. */
  function proposeAgain(keep = kept): Promise<void> {
    kept = keep;
    const unplayed = [
      ...round.matches.filter(({ wins }) => !wins),
      ...freeWinsIn(round, desk.facts),
    ];
    const open = unplayed.map(({ table }) => table);
    return proposeRepair(desk, {
      tables: tables.filter((table) => open.includes(table) && !keep?.includes(table)),
      keep: keep?.filter((table) => open.includes(table)),
    });
  }
</script>

<Dialog title={m.repair_title({ round: desk.step.round })} onclose={close}>
  {#if !repair}
    <Form submit={m.repair_propose()} onsubmit={() => proposeRepair(desk, { tables })}>
      <p>{m.repair_text()}</p>
      <TablesField
        label={m.repair_tables()}
        hint={m.repair_tables_hint()}
        limit={LIMITS.tablesToPairAnew}
        bind:tables
      />
    </Form>
  {:else}
    {#if repair.stale}
      <Form submit={m.repair_again()} onsubmit={() => proposeAgain()}>
        <Notice tone="warn">{m.repair_stale()}</Notice>
      </Form>
    {:else}
      <Proposal {round} {repair} />
      <FreeWins {round} tables={repair.reseated} />
      <TablesToKeep {round} {repair} onkeep={proposeAgain} />
      {#if repair.moved.length > 0}
        <Form
          submit={m.repair_apply()}
          onsubmit={() => finish({ type: 'applyRepair', repair: repair.revision })}
        >
          <p class="small muted">{m.repair_apply_hint()}</p>
        </Form>
      {/if}
    {/if}
    <Button variant="ghost" onclick={() => finish({ type: 'discardRepair' })}>
      {repair.moved.length > 0 ? m.repair_discard() : m.repair_leave()}
    </Button>
  {/if}
</Dialog>
