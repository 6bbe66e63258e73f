<script lang="ts">
  import { beforeNavigate, goto } from '$app/navigation';
  import { formatIds, formats, gameIds, type GameId } from '$engine';
  import { request, RequestFailed } from '$lib/shared/api/client.ts';
  import { randomId } from '$lib/shared/api/commands.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { gameLabel } from '$lib/shared/text/games.ts';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import Field from '$lib/shared/ui/Field.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import type { DeckFields, DeckPage } from '$protocol/decks.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import { untrack } from 'svelte';
  import { corrected } from '$lib/shared/decks/editing/corrected.ts';
  import ListField from '$lib/shared/decks/editing/ListField.svelte';
  import { Preview } from '$lib/shared/decks/editing/preview.svelte.ts';
  import Workbench from '$lib/shared/decks/editing/Workbench.svelte';
  import { deckApi } from '$lib/shared/decks/paths.ts';

  /** Without a deck, the editor makes a new one. */
  const { deck }: { deck?: DeckPage } = $props();

  const BRACKETS = ['Exhibition', 'Core', 'Upgraded', 'Optimized', 'cEDH'];

  const fields: DeckFields = $state(
    untrack(() => ({
      name: deck?.name ?? '',
      game: deck?.game ?? 'magic',
      format: deck?.format ?? null,
      bracket: deck?.bracket ?? null,
      public: deck?.public ?? false,
      list: deck?.list ?? '',
    })),
  );
  let saved = JSON.stringify(fields);
  let isGameChosen = $state(untrack(() => deck !== undefined));
  let fileName = $state('');
  /** `overtakenBy` is the version that another device has saved since this editor was opened. */
  let overtakenBy = $state<number>();

  const opened = { ...fields, version: untrack(() => deck?.version) };
  const requestId = randomId();
  /**
   * This remembers what was sent so far, because a request whose answer was lost may have been
   * applied.
   */
  let sent: Partial<DeckFields> | undefined;

  const preview = new Preview(() => {
    const { list, game, format, bracket } = fields;
    return isGameChosen || format ? { list, game, format, bracket } : { list };
  });
  /** A new deck's Game follows its list until its owner chooses one. */
  const game = $derived(
    isGameChosen || fields.format ? fields.game : (preview.sheet?.game ?? 'magic'),
  );
  const suggestedName = $derived(
    preview.sheet?.name ??
      preview.sheet?.cards.find(({ zone }) => zone === 'commander')?.name ??
      fileName,
  );

  async function create(body: Partial<DeckFields>): Promise<string> {
    const isRepeat = sent !== undefined;
    sent = body;
    const { id } = await request<{ id: string }>('POST', '/api/decks', { ...body, requestId });
    if (isRepeat) await request('PATCH', deckApi(id), body);
    return id;
  }

  /** Sends only what was changed here, so that it undoes nothing that another device has saved. */
  async function change(id: string, body: DeckFields, basedOn?: number): Promise<string> {
    const changes = Object.entries(body).filter(
      ([key, value]) => value !== opened[key as keyof DeckFields] || (sent && key in sent),
    );
    sent = Object.fromEntries(changes);
    await request('PATCH', deckApi(id), { ...sent, list: body.list, basedOn });
    return id;
  }

  async function save(basedOn?: number): Promise<void> {
    const body = { ...fields, name: fields.name || suggestedName.slice(0, LIMITS.nameLength) };
    // The preview may not have seen the latest text yet, so the server tells the Game itself.
    const asked = { ...body, game: isGameChosen ? body.game : undefined };
    const id = await (deck ? change(deck.id, body, basedOn) : create(asked));
    saved = JSON.stringify(fields);
    await goto(`/decks/${id}`, { replaceState: true });
  }

  function choose(chosen: GameId): void {
    isGameChosen = true;
    fields.game = chosen;
    if (chosen !== 'magic') fields.format = null;
  }

  function askIfOvertaken(failure: unknown): void {
    const refusal = failure instanceof RequestFailed ? failure.refusal : undefined;
    if (refusal?.code !== 'deck-changed') throw failure;
    overtakenBy = Number(refusal.details?.version);
  }

  beforeNavigate(({ cancel, willUnload }) => {
    // When the page unloads, cancelling makes the browser ask.
    if (JSON.stringify(fields) !== saved && (willUnload || !confirm(m.decks_unsaved()))) cancel();
  });
</script>

<Workbench
  {preview}
  oncorrect={(typed, name) =>
    (fields.list = corrected(fields.list, typed, name, preview.sheet?.warnings))}
>
  {#snippet children(findings)}
    <Form submit={m.decks_save()} onsubmit={() => save(opened.version).catch(askIfOvertaken)}>
      <TextField
        label={m.name()}
        required={!suggestedName}
        placeholder={suggestedName}
        maxlength={LIMITS.nameLength}
        autocomplete="off"
        bind:value={fields.name}
      />
      <SelectField
        label={m.decks_game()}
        options={gameIds}
        textOf={gameLabel}
        bind:value={() => game, choose}
      />
      {#if game === 'magic'}<div class="rules">
          <Field label={m.decks_format()}>
            {#snippet children(control)}
              <select {...control} bind:value={fields.format}>
                <option value={null}>{m.decks_no_format()}</option>
                {#each formatIds as id (id)}<option value={id}>{formats[id].name}</option>{/each}
              </select>
            {/snippet}
          </Field>
          {#if fields.format === 'commander'}
            <Field label={m.decks_bracket()}>
              {#snippet children(control)}
                <select {...control} bind:value={fields.bracket}>
                  <option value={null}>{m.decks_no_bracket()}</option>
                  {#each BRACKETS as title, index (title)}
                    <option value={index + 1}>{index + 1} {title}</option>
                  {/each}
                </select>
              {/snippet}
            </Field>
          {/if}
        </div>{/if}
      <ListField
        {game}
        isCommander={fields.format === 'commander'}
        bind:list={fields.list}
        onopen={(name) => (fileName = name)}
      />
      {@render findings()}
      <Checkbox
        label={m.decks_public()}
        hint={m.decks_public_hint()}
        bind:checked={fields.public}
      />
    </Form>
  {/snippet}
</Workbench>

{#if overtakenBy}
  <Confirm
    title={m.decks_changed_question()}
    confirm={m.decks_changed_save()}
    onconfirm={() => save()}
    onclose={() => (overtakenBy = undefined)}
  >
    <p>{m.decks_changed_text({ version: overtakenBy })}</p>
  </Confirm>
{/if}

<style>
  .rules {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.75rem;
  }
</style>
