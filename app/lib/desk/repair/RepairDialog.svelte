<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import TablesField from '$lib/settings/TablesField.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { toast } from '$lib/ui/toasts.svelte.ts';
  import type { Command } from '$protocol/commands.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import type { RoundView } from '$protocol/view.ts';
  import { getDesk } from '../desk.svelte.ts';
  import Proposal from './Proposal.svelte';
  import { proposeRepair } from './propose.ts';
  import StillPlaying from './StillPlaying.svelte';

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
    const open = round.matches.filter(({ wins }) => !wins).map(({ table }) => table);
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
      <StillPlaying {round} keep={repair.keep} onkeep={proposeAgain} />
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
