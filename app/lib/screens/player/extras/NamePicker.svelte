<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical, searchFor } from '$lib/shared/text/search.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import type { ParticipantView } from '$protocol/view.ts';

  interface Props {
    title: string;
    participants: ParticipantView[];
    onpick: (id: ParticipantId) => unknown;
    onclose: () => void;
  }

  const { title, participants, onpick, onclose }: Props = $props();

  const live = getTournament();
  let query = $state('');

  const sorted = $derived(alphabetical(participants));
  const fits = $derived(searchFor(query));
</script>

<Dialog {title} {onclose}>
  <SearchField label={m.search_name()} bind:value={query} />
  <Paged items={sorted.filter(({ name }) => fits(name))} size={30} resetOn={query}>
    {#snippet children(shown)}
      <div>
        {#each shown as { id } (id)}
          <Button onclick={() => onpick(id)}>{live.nameOf(id)}</Button>
        {:else}
          <p class="muted">{m.nobody_found()}</p>
        {/each}
      </div>
    {/snippet}
  </Paged>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    align-content: start;
    gap: 0.5rem;
    /* The search field stays put while the list narrows. */
    min-height: 45dvh;
    overflow-wrap: anywhere;
  }
</style>
