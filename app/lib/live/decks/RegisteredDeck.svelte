<!-- @component One Participant's deck, with whatever this viewer may do about it. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import type { ParticipantDeck } from '$protocol/decks.ts';
  import { arePastDue, readsAllLists } from '$view/lists.ts';
  import { isOver, mayChangeDeck } from '$view/progress.ts';
  import Layers from '@lucide/svelte/icons/layers';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { untrack } from 'svelte';
  import Cards from '$lib/shared/decks/sheet/Cards.svelte';
  import ExportButton from '$lib/shared/decks/sheet/ExportButton.svelte';
  import Findings from '$lib/shared/decks/sheet/Findings.svelte';
  import Consent from './Consent.svelte';
  import { ListDraft } from './draft.svelte.ts';
  import { getDeckSender } from './freshness.svelte.ts';
  import { readersText } from './list-rules.ts';
  import RegisterForm from './RegisterForm.svelte';
  import UnregisteredList from './UnregisteredList.svelte';

  const { participant, phase, registered, choices, hasSay }: ParticipantDeck = $props();

  const live = getTournament();
  const send = getDeckSender();
  const sharing = new Action();
  const draft = untrack(() => new ListDraft(live.id, participant, phase));
  let isSwapping = $state(false);
  let isRemoving = $state(false);
  let shared = $derived(registered?.shared ?? false);

  const { view, viewer } = $derived(live);
  const isOwn = $derived(participant === viewer.participant);
  const isOrganizer = $derived(viewer.organizer !== null);
  const mayAct = $derived(isOrganizer || (isOwn && view.status !== 'cancelled'));
  const mayChange = $derived(
    mayAct &&
      (isOrganizer ||
        (mayChangeDeck(view, participant, registered !== null, phase) &&
          !arePastDue(view.settings, live.now, phase))),
  );
  const mayOpen = $derived(mayAct && hasSay);
  const mayShare = $derived(mayOpen || (mayAct && !!registered?.shared));
  const isStaff = $derived(readsAllLists(viewer));
  const hasOpenLists = $derived(view.settings.openLists !== 'none' && !isOver(view));
  const isOpen = $derived(
    isOwn && live.own ? live.own.openTo === view.settings.openLists : registered?.open,
  );

  const isEditing = $derived(mayChange && (isSwapping || !registered));
  const unregistered = $derived(draft.text !== registered?.list && draft.text?.trim());

  $effect(() => {
    // The form stays open for typed work, also where another device registers a deck meanwhile.
    if (unregistered) isSwapping = true;
    else if (!isEditing && draft.text !== undefined) draft.discard();
  });

  function close(): void {
    isSwapping = false;
    draft.discard();
  }

  async function share(value: boolean): Promise<void> {
    shared = value;
    await sharing.run(() => send({ type: 'shareDeck', participant, phase, shared: value }));
    shared = registered?.shared ?? false;
  }
</script>

{#if unregistered && isOwn && !mayChange}
  <UnregisteredList list={unregistered} ondiscard={close} />
{/if}
{#if isEditing}
  <RegisterForm
    {participant}
    {phase}
    {registered}
    {choices}
    {draft}
    {mayShare}
    {mayOpen}
    onclose={close}
  />
{:else if registered}
  {const { sheet, follows, deck } = $derived(registered)}
  {const commander = $derived(sheet.cards.find(({ zone }) => zone === 'commander'))}
  {const name = $derived(registered.name ?? commander?.name ?? m.decks_list())}
  <div class="card stack">
    <div class="row spread">
      <h2>{name}</h2>
      <div class="row no-print">
        {#if mayChange}
          <Button size="small" icon={Pencil} onclick={() => (isSwapping = true)}>
            {m.decks_swap()}
          </Button>
          <Button size="small" onclick={() => (isRemoving = true)}>{m.decks_unregister()}</Button>
        {/if}
        <ExportButton {sheet} {name} />
      </div>
    </div>
    {#if follows || deck || (isOwn && !mayChange)}
      <p class="muted">
        {#if follows}{view.settings.listsDueAt
            ? m.lists_follows_until_due()
            : isOwn
              ? m.decks_follows()
              : m.decks_follows_other()}{/if}
        {#if isOwn && !mayChange}{m.decks_fixed()}{/if}
        {#if deck}<a href="/decks/{deck}">{m.decks_open_deck()}</a>{/if}
      </p>
    {/if}
    {#if hasOpenLists && isOpen && isOwn}
      <p class="muted">{readersText(view.settings)}</p>
    {:else if hasOpenLists && !isOpen && mayOpen}
      <Consent {participant} {send} />
    {:else if hasOpenLists && isStaff}
      <p><Badge>{isOpen ? m.lists_is_open() : m.lists_not_open()}</Badge></p>
    {/if}
    {#if mayShare}
      <Checkbox
        label={m.decks_share()}
        disabled={!hydration.done || sharing.busy}
        bind:checked={() => shared, share}
      />
    {:else if isOwn || isOrganizer}
      <p><Badge>{shared ? m.decks_shared() : m.decks_not_shared()}</Badge></p>
    {/if}
  </div>
  {#if isOwn || isStaff}<Findings {sheet} />{/if}
  <Cards {sheet} />
{:else}
  <EmptyState
    icon={Layers}
    title={m.decks_no_deck()}
    text={isOwn ? m.decks_too_late() : isStaff ? m.lists_none_registered() : m.decks_not_visible()}
  />
{/if}

{#if isRemoving}
  <Confirm
    title={m.decks_unregister_question()}
    confirm={m.decks_unregister()}
    danger
    onconfirm={() => send({ type: 'unregisterDeck', participant, phase })}
    onclose={() => (isRemoving = false)}
  >
    <p>{view.settings.listsRequired ? m.lists_unregister_text() : m.decks_unregister_text()}</p>
  </Confirm>
{/if}
