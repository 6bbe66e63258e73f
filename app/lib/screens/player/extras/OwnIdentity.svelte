<!-- @component Tells a player under which name they play, and lets them give it before Round 1. -->
<script lang="ts">
  import IdentityForm from '$lib/live/parts/IdentityForm.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import type { ParticipantView } from '$protocol/view.ts';
  import { mayGiveIdentity } from '$view/before-round-one.ts';
  import IdCard from '@lucide/svelte/icons/id-card';

  const { me }: { me: ParticipantView } = $props();

  const live = getTournament();
  let isOpen = $state(false);

  const title = $derived(me.account ? m.identity_title() : m.identity_player_id());

  function ondone(): void {
    isOpen = false;
    toast(m.identity_saved());
  }
</script>

{#if me.hasRealName}<p class="small muted">{m.identity_stands_for({ name: me.name })}</p>{/if}
{#if mayGiveIdentity(live.view)}
  <Button class="no-print" icon={IdCard} onclick={() => (isOpen = true)}>{title}</Button>
  {#if isOpen}
    <Dialog {title} onclose={() => (isOpen = false)}>
      <IdentityForm
        participant={me}
        idHint={live.own?.hasPlayerId ? m.identity_id_given() : m.identity_player_id_hint()}
        {ondone}
      />
    </Dialog>
  {/if}
{/if}
