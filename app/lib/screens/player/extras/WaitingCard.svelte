<!-- @component For somebody on the waiting list: their place, their link, and the way out. -->
<script lang="ts">
  import { page } from '$app/state';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Flaps from '$lib/shared/ui/Flaps.svelte';
  import LinkBox from '$lib/shared/ui/LinkBox.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { onDestroy } from 'svelte';
  import { readOwnLink } from './own-link.ts';

  const { place, name }: { place: number; name: string } = $props();

  const live = getTournament();
  let isLeaving = $state(false);
  let link = $state<string>();

  async function showLink(): Promise<void> {
    link = await readOwnLink(live.id);
  }

  function tellIfAdmitted(): void {
    if (!live.viewer.participant) return;
    toast(m.door_moved_up());
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([250, 100, 250]);
  }

  // While a component is being destroyed, it still reads the state from before the change.
  onDestroy(() => queueMicrotask(tellIfAdmitted));
</script>

<section class="card stack" aria-label={m.door_waiting_list()}>
  <h2>{m.door_you_wait({ name })}</h2>
  <p class="place" role="status">
    <span class="visually-hidden">{m.door_place({ place })}</span>
    <span class="eyebrow" aria-hidden="true">{m.door_your_place()}</span>
    <span class="flaps" aria-hidden="true"><Flaps text={`${place}`} /></span>
  </p>
  <p class="muted">
    {live.view.openings.length > 0 ? m.door_wait_started() : m.door_wait_text()}
  </p>
  {#if !page.data.me.account}<Button onclick={showLink}>{m.door_link_show()}</Button>{/if}
  <Button variant="ghost" onclick={() => (isLeaving = true)}>{m.door_leave()}</Button>
</section>

{#if link}
  <Dialog title={m.door_link()} onclose={() => (link = undefined)}>
    <p>{m.door_link_text()}</p>
    <LinkBox label={m.door_link()} path={link} />
  </Dialog>
{/if}
{#if isLeaving}
  <Confirm
    title={m.door_leave()}
    confirm={m.door_leave_confirm()}
    danger
    onconfirm={() => live.send({ type: 'leaveWaitingList' })}
    onclose={() => (isLeaving = false)}
  >
    <p>{m.door_leave_text()}</p>
  </Confirm>
{/if}

<style>
  section {
    text-align: center;
  }

  .place {
    display: grid;
    justify-items: center;
    gap: 0.4rem;
  }

  .flaps {
    font-size: 4rem;
  }
</style>
