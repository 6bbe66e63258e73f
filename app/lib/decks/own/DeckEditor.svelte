<script lang="ts">
  import { beforeNavigate, goto } from '$app/navigation';
  import { formatIds, formats } from '$engine';
  import { request } from '$lib/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Form from '$lib/ui/Form.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { DeckFields, DeckPage } from '$protocol/decks.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import { untrack } from 'svelte';
  import { corrected } from '../editing/corrected.ts';
  import ListField from '../editing/ListField.svelte';
  import { Preview } from '../editing/preview.svelte.ts';
  import Workbench from '../editing/Workbench.svelte';
  import { deckApi } from '../paths.ts';

  /** Without a deck it makes a new one. */
  const { deck }: { deck?: DeckPage } = $props();

  const BRACKETS = ['Exhibition', 'Core', 'Upgraded', 'Optimized', 'cEDH'];

  const fields: DeckFields = $state(
    untrack(() => ({
      name: deck?.name ?? '',
      format: deck?.format ?? null,
      bracket: deck?.bracket ?? null,
      public: deck?.public ?? false,
      list: deck?.list ?? '',
    })),
  );
  let saved = JSON.stringify(fields);
  let fileName = $state('');

  const preview = new Preview(() => {
    const { list, format, bracket } = fields;
    return { list, format, bracket };
  });
  const suggestedName = $derived(
    preview.sheet?.name ??
      preview.sheet?.cards.find(({ zone }) => zone === 'commander')?.name ??
      fileName,
  );

  async function save(): Promise<void> {
    const body = { ...fields, name: fields.name || suggestedName.slice(0, LIMITS.nameLength) };
    if (deck) await request('PATCH', deckApi(deck.id), body);
    const { id } = deck ?? (await request<{ id: string }>('POST', '/api/decks', body));
    saved = JSON.stringify(fields);
    await goto(`/decks/${id}`, { replaceState: true });
  }

  beforeNavigate(({ cancel, willUnload }) => {
    // When the page unloads, cancelling makes the browser ask.
    if (JSON.stringify(fields) !== saved && (willUnload || !confirm(m.decks_unsaved()))) cancel();
  });
</script>

<Workbench
  {preview}
  oncorrect={(typed, name) => (fields.list = corrected(fields.list, typed, name))}
>
  {#snippet children(findings)}
    <Form submit={m.decks_save()} onsubmit={save}>
      <TextField
        label={m.name()}
        required={!suggestedName}
        placeholder={suggestedName}
        maxlength={LIMITS.nameLength}
        autocomplete="off"
        bind:value={fields.name}
      />
      <div class="rules">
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
      </div>
      <ListField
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

<style>
  .rules {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.75rem;
  }
</style>
