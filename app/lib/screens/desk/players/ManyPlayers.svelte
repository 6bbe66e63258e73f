<!-- @component Does one thing for many players, picked from the list in the order that it is in. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { namesOf } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import { getDesk } from '../desk.svelte.ts';
  import { actionsFor, type ManyAction } from './many-actions.ts';
  import PickPlayers from './PickPlayers.svelte';

  interface Props {
    listed: ParticipantId[];
    /** `order` says in words how the list is sorted. */
    order: string;
    detailOf: (id: ParticipantId) => string;
  }

  const { listed, order, detailOf }: Props = $props();

  const live = getTournament();
  const desk = getDesk();
  /** The order is fixed on opening, so that a Result moves no row from under the finger. */
  let among = $state.raw<ParticipantId[]>();
  let picked = $state.raw<ParticipantId[]>([]);
  let asked = $state.raw<ManyAction>();

  const actions = $derived(among ? actionsFor(live, desk.facts, picked) : []);

  function open(): void {
    desk.stayOn('players');
    [among, picked] = [listed, []];
  }

  async function act({ command, participants }: ManyAction): Promise<void> {
    await desk.send(command);
    toast(m.many_done({ players: headcount(live.view.settings, participants.length) }));
    among = undefined;
  }
</script>

<Button class="no-print" variant="ghost" icon={ListChecks} onclick={open}>{m.many_title()}</Button>

{#if among}
  <Dialog title={m.many_title()} onclose={() => (among = undefined)}>
    <PickPlayers {among} everybody={m.desk_pick_listed} {order} {detailOf} bind:picked />
    <div class="row" role="group" aria-label={m.many_actions()}>
      {#each actions as action (action.key)}
        <Button variant={action.danger ? 'danger' : 'secondary'} onclick={() => (asked = action)}>
          {action.label} ({action.participants.length})
        </Button>
      {:else}
        <p class="muted">{picked.length > 0 ? m.many_nothing() : m.many_pick()}</p>
      {/each}
    </div>
  </Dialog>
{/if}

{#if asked}
  {const action = $derived(asked)}
  <Confirm
    title={m.many_question({
      action: action.label,
      players: headcount(live.view.settings, action.participants.length),
    })}
    confirm={action.label}
    danger={action.danger}
    onconfirm={() => act(action)}
    onclose={() => (asked = undefined)}
  >
    <p>{namesOf(live, action.participants)}</p>
    {#if action.text}<p class="muted">{action.text}</p>{/if}
  </Confirm>
{/if}

<style>
  .row {
    align-content: start;
    /* The list above stays put while the actions come and go. */
    min-height: calc(2 * var(--tap) + 0.5rem);
  }

  .row > :global(.button) {
    flex: 1 1 auto;
  }
</style>
