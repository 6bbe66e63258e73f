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

  const { round, ondone }: { round: RoundView; ondone: () => void } = $props();

  const desk = getDesk();
  let tables: number[] = $state([]);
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

  const stillOpen = (): number[] =>
    tables.filter((table) => round.matches.some((match) => match.table === table && !match.wins));
</script>

<Dialog title={m.repair_title({ round: desk.step.round })} onclose={close}>
  {#if !repair}
    <Form submit={m.repair_propose()} onsubmit={() => proposeRepair(desk, tables)}>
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
      <Form submit={m.repair_again()} onsubmit={() => proposeRepair(desk, stillOpen())}>
        <Notice tone="warn">{m.repair_stale()}</Notice>
      </Form>
    {:else}
      <Proposal {round} {repair} />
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
