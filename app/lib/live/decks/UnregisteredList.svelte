<!-- @component A typed list that can no longer be registered here, to hand to an Organizer. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { copyFrom } from '$lib/shared/ui/copy.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Copy from '@lucide/svelte/icons/copy';

  const { list, ondiscard }: { list: string; ondiscard: () => void } = $props();

  let field = $state<HTMLTextAreaElement>();

  const copy = (): void =>
    field && copyFrom(field, { copied: m.decks_copied(), byHand: m.decks_copy_by_hand() });
</script>

<div class="card stack">
  <Notice tone="warn">{m.decks_draft_too_late()}</Notice>
  <textarea readonly rows="6" aria-label={m.decks_list()} value={list} bind:this={field}></textarea>
  <div class="row">
    <Button icon={Copy} onclick={copy}>{m.decks_copy()}</Button>
    <Button variant="ghost" onclick={ondiscard}>{m.decks_draft_discard()}</Button>
  </div>
</div>
