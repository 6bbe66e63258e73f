<script lang="ts">
  import DeckEditor from '$lib/decks/own/DeckEditor.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shell/Title.svelte';
  import BackLink from '$lib/ui/BackLink.svelte';
</script>

<Title text={m.decks_new()} />

<div class="page stack" style:--width="72rem">
  <BackLink href="/decks" text={m.decks_mine()} />
  <h1>{m.decks_new()}</h1>
  <DeckEditor />
</div>
