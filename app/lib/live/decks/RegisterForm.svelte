<script lang="ts">
  import { rulesNamed } from '$engine';
  import { request } from '$lib/shared/api/client.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Field from '$lib/shared/ui/Field.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import type { DeckPage, ParticipantDeck } from '$protocol/decks.ts';
  import { phaseAt } from '$view/plan.ts';
  import { mayChangeDeck } from '$view/progress.ts';
  import { untrack } from 'svelte';
  import { corrected } from '$lib/shared/decks/editing/corrected.ts';
  import ListField from '$lib/shared/decks/editing/ListField.svelte';
  import { Preview } from '$lib/shared/decks/editing/preview.svelte.ts';
  import Workbench from '$lib/shared/decks/editing/Workbench.svelte';
  import { deckApi } from '$lib/shared/decks/paths.ts';
  import { deckFacts, listText } from '$lib/shared/decks/wording.ts';
  import { editableText, type ListDraft } from './draft.svelte.ts';
  import { dueText, readersText } from './list-rules.ts';
  import { getDeckSender } from './freshness.svelte.ts';

  interface Props extends Omit<ParticipantDeck, 'hasSay'> {
    draft: ListDraft;
    mayShare: boolean;
    /** The viewer may agree to open lists for this player. */
    mayOpen: boolean;
    onclose: () => void;
  }

  const { participant, phase, registered, choices, draft, mayShare, mayOpen, onclose }: Props =
    $props();

  const live = getTournament();
  const send = getDeckSender();
  const { game, openLists } = $derived(live.view.settings);
  const against = $derived(phaseAt(live.view, phase)?.format ?? null);

  const wanted = $derived(game === 'magic' && against && rulesNamed(against).format);

  function likeliestDeck(): string {
    if (registered) return choices.find(({ id }) => id === registered.deck)?.id ?? '';
    const fitting = choices.filter((choice) => choice.game === game);
    return (fitting.find(({ format }) => format === wanted) ?? fitting[0])?.id ?? '';
  }

  const atFirst = untrack(() => ({
    deckId: likeliestDeck(),
    list: registered ? editableText(registered) : '',
  }));
  /** The id is empty for a pasted list. */
  let deckId = $derived(draft.wasKept ? '' : atFirst.deckId);
  const list = $derived(draft.text ?? atFirst.list);
  let opened = $state.raw<DeckPage>();
  let isGuestTold = $state(false);
  let sharedByChoice = $state<boolean>();

  const deck = $derived(choices.find(({ id }) => id === deckId));
  const isOwn = $derived(participant === live.viewer.participant);
  // A decision to keep a list hidden outlasts a change of deck.
  const shared = $derived(
    sharedByChoice ??
      (deck && isOwn ? deck.public && registered?.shared !== false : !!registered?.shared),
  );

  $effect(() => {
    if (!deckId) return;
    const id = deckId;
    // The preview is a help: without it the deck can still be registered.
    request<DeckPage>('GET', deckApi(id)).then(
      (page) => id === deckId && (opened = page),
      () => {},
    );
  });
  const preview = new Preview(() => {
    if (!deck) return { list, game, against };
    if (opened?.id !== deck.id) return undefined;
    const { format, bracket } = deck;
    const text = opened.list ?? listText(opened.sheet);
    return { list: text, game: game === 'other' ? deck.game : game, format, bracket, against };
  });

  async function register(): Promise<void> {
    const source = deck ? { deck: deck.id } : { list };
    // The form says who will read the list, so a player who sends it has agreed.
    const open = openLists !== 'none' && (isOwn || isGuestTold) ? openLists : undefined;
    await send({ type: 'registerDeck', participant, phase, shared, open, ...source });
    toast(m.decks_registered());
    onclose();
    // The button was below a long list, and the Registered deck begins at the top.
    scrollTo(0, 0);
  }
</script>

<Workbench
  {preview}
  oncorrect={deck
    ? undefined
    : (typed, name) => draft.write(corrected(list, typed, name, preview.sheet?.warnings))}
>
  {#snippet children(findings)}
    <div class="stack">
      <Form submit={m.decks_register()} onsubmit={register}>
        {#if isOwn}
          <p class="muted">
            {dueText(live.view.settings)}
            {#if openLists === 'none'}{readersText(live.view.settings)}{/if}
          </p>
        {/if}
        {#if choices.length > 0}
          <Field label={m.decks_source()}>
            {#snippet children(control)}
              <select {...control} bind:value={deckId}>
                {#each choices as choice (choice.id)}
                  <option value={choice.id}>{choice.name} ({deckFacts(choice)})</option>
                {/each}
                <option value="">{m.decks_paste()}</option>
              </select>
            {/snippet}
          </Field>
        {/if}
        {#if deck?.public && isOwn}<Notice>{m.decks_is_public()}</Notice>{/if}
        {#if !deck}
          {#if draft.wasKept}<Notice tone="warn">{m.decks_draft_kept()}</Notice>{/if}
          <ListField
            {game}
            isCommander={wanted === 'commander'}
            bind:list={() => list, (text) => draft.write(text)}
          />
        {/if}
        {@render findings()}
        {#if openLists !== 'none' && isOwn}
          <Notice tone="warn">
            <strong>{m.lists_open()}.</strong>
            {readersText(live.view.settings)}
          </Notice>
        {:else if openLists !== 'none' && mayOpen}
          <Checkbox label={m.lists_guest_agrees()} bind:checked={isGuestTold} />
        {/if}
        {#if mayShare}
          <Checkbox
            label={m.decks_share()}
            bind:checked={() => shared, (value) => (sharedByChoice = value)}
          />
        {/if}
        {#if !live.viewer.organizer && !mayChangeDeck(live.view, participant, true, phase)}
          <Notice>{m.decks_fixed_at_once()}</Notice>
        {/if}
      </Form>
      {#if registered}<Button variant="ghost" onclick={onclose}>{m.cancel()}</Button>{/if}
    </div>
  {/snippet}
</Workbench>
