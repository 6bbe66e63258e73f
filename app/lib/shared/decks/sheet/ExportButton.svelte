<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { copyFrom } from '$lib/shared/ui/copy.ts';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Tabs from '$lib/shared/ui/Tabs.svelte';
  import type { DeckSheet } from '$protocol/decks.ts';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';

  const { sheet, name }: { sheet: DeckSheet; name: string } = $props();

  const tabs = [
    { id: 'arena' as const, label: 'Arena' },
    { id: 'mtgo' as const, label: 'MTGO' },
  ];

  let isOpen = $state(false);
  let program = $state<keyof DeckSheet['exports']>('arena');
  let field = $state<HTMLTextAreaElement>();

  const text = $derived(sheet.exports[program]);

  const copy = (): void =>
    field && copyFrom(field, { copied: m.decks_copied(), byHand: m.decks_copy_by_hand() });
</script>

<Button size="small" icon={Download} onclick={() => (isOpen = true)}>{m.decks_export()}</Button>

{#if isOpen}
  <Dialog title={m.decks_export()} onclose={() => (isOpen = false)}>
    <Tabs label={m.decks_export_as()} {tabs} bind:selected={program}>
      <textarea readonly rows="10" aria-label={m.decks_list()} value={text} bind:this={field}
      ></textarea>
      <div class="row">
        <Button variant="primary" icon={Copy} onclick={copy}>{m.decks_copy()}</Button>
        <Button
          icon={Download}
          href="data:text/plain;charset=utf-8,{encodeURIComponent(text)}"
          download="{name}.txt"
        >
          {m.decks_download()}
        </Button>
      </div>
    </Tabs>
  </Dialog>
{/if}
