<script lang="ts">
  import { goto } from '$app/navigation';
  import { request, RequestFailed } from '$lib/shared/api/client.ts';
  import DeckEditor from '$lib/screens/decks/DeckEditor.svelte';
  import { deckApi } from '$lib/shared/decks/paths.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import BackLink from '$lib/shared/ui/BackLink.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  let isAsking = $state(false);
  let isDeleted = $state(false);

  async function remove(): Promise<void> {
    await request('DELETE', deckApi(data.deck.id)).catch((failure: unknown) => {
      // The deck is gone already after a lost answer, or if another device has deleted it.
      if (!(failure instanceof RequestFailed && failure.refusal?.code === 'not-found'))
        throw failure;
    });
    // The editor goes first, or it would ask about its unsaved changes.
    isDeleted = true;
    await tick();
    await goto('/decks', { replaceState: true });
  }
</script>

<Title text={m.decks_edit_title()} />

<div class="page wide stack">
  <BackLink href="/decks/{data.deck.id}" text={data.deck.name} />
  <PageHeading title={m.decks_edit_title()}>
    <Button size="small" icon={Trash} onclick={() => (isAsking = true)}>
      {m.decks_delete()}
    </Button>
  </PageHeading>
  {#if !isDeleted}{#key data.deck.id}<DeckEditor deck={data.deck} />{/key}{/if}
</div>

{#if isAsking}
  <Confirm
    title={m.decks_delete_question({ name: data.deck.name })}
    confirm={m.decks_delete()}
    danger
    onconfirm={remove}
    onclose={() => (isAsking = false)}
  >
    <p>{m.decks_delete_text()}</p>
  </Confirm>
{/if}
