<script lang="ts">
  import BackLink from '$lib/decks/BackLink.svelte';
  import DeckEditor from '$lib/decks/own/DeckEditor.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shell/Title.svelte';
</script>

<Title text={m.decks_new()} />

<div class="page stack" style:--width="72rem">
  <BackLink href="/decks" text={m.decks_mine()} />
  <h1>{m.decks_new()}</h1>
  <DeckEditor />
</div>
