<script lang="ts">
  import DeckEditor from '$lib/screens/decks/DeckEditor.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import BackLink from '$lib/shared/ui/BackLink.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
</script>

<Title text={m.decks_new()} />

<div class="page wide stack">
  <BackLink href="/decks" text={m.decks_mine()} />
  <PageHeading title={m.decks_new()} />
  <DeckEditor />
</div>
