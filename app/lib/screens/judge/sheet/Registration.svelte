<!-- @component What a player has handed in: their list, real name and player id. -->
<script lang="ts">
  import IdentityForm from '$lib/live/parts/IdentityForm.svelte';
  import { namesOf } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { request, tournamentApi } from '$lib/shared/api/client.ts';
  import { keepTrying } from '$lib/shared/api/healing.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { PlayerFacts } from '$protocol/judging.ts';
  import type { ParticipantView } from '$protocol/view.ts';
  import IdCard from '@lucide/svelte/icons/id-card';
  import Layers from '@lucide/svelte/icons/layers';
  import { untrack } from 'svelte';

  const { participant }: { participant: ParticipantView } = $props();

  const live = getTournament();
  const id = untrack(() => participant.id);
  let facts = $state.raw<PlayerFacts>();
  let isEditing = $state(false);

  const title = $derived(participant.account ? m.identity_title() : m.identity_player_id());
  const { organizer, participant: me } = $derived(live.viewer);
  // A Judge who plays reads no list but their own.
  const mayReadList = $derived(organizer || !me || me === id);

  async function load(): Promise<boolean> {
    const path = `${tournamentApi(live.id)}/players/${id}`;
    const read = await request<PlayerFacts>('GET', path).catch(() => undefined);
    facts = read ?? facts;
    return read !== undefined;
  }

  // The facts are read on opening, and again after each edit.
  $effect(() => (isEditing ? undefined : untrack(() => keepTrying(load))));
</script>

<section class="stack" aria-label={m.sheet_registration()} aria-busy={!facts} style:--gap="0.4rem">
  <dl class="small">
    {#if participant.hasRealName}
      <dt class="muted">{m.identity_username()}</dt>
      <dd>{facts?.username ?? '…'}</dd>
    {/if}
    <dt class="muted">{m.identity_player_id()}</dt>
    <dd>{facts ? (facts.playerId ?? '–') : '…'}</dd>
    <dt class="muted">{m.sheet_list()}</dt>
    <dd>{facts ? (facts.hasDeck ? m.sheet_list_given() : m.sheet_list_missing()) : '…'}</dd>
  </dl>
  {#if facts?.sameId.length}
    <Notice tone="warn">{m.identity_same_id({ names: namesOf(live, facts.sameId) })}</Notice>
  {/if}
  <div class="row">
    <Button size="small" icon={IdCard} disabled={!facts} onclick={() => (isEditing = true)}>
      {title}
    </Button>
    {#if mayReadList && (facts?.hasDeck || organizer)}
      <Button size="small" icon={Layers} href="/t/{live.id}/decks/{id}">
        {m.sheet_open_list()}
      </Button>
    {/if}
  </div>
</section>

{#if isEditing}
  <Dialog {title} onclose={() => (isEditing = false)}>
    <IdentityForm
      {participant}
      playerId={facts?.playerId ?? ''}
      idHint={m.identity_player_id_hint()}
      ondone={() => (isEditing = false)}
    />
  </Dialog>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.1rem 1rem;
  }

  dd {
    font-weight: 560;
    overflow-wrap: anywhere;
  }
</style>
