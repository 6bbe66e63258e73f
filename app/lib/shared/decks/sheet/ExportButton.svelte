<script lang="ts">
  import type { ExportForm } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { copyFrom } from '$lib/shared/ui/copy.ts';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Tabs from '$lib/shared/ui/Tabs.svelte';
  import type { DeckSheet } from '$protocol/decks.ts';
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';

  const { sheet, name }: { sheet: DeckSheet; name: string } = $props();

  const forms: Record<ExportForm, { label: string; ending?: string }> = {
    arena: { label: 'Arena' },
    mtgo: { label: 'MTGO' },
    ptcgl: { label: 'Pokémon TCG Live' },
    ydk: { label: '.ydk', ending: 'ydk' },
    ydke: { label: 'ydke://' },
    text: { label: m.decks_export_text() },
  };

  const tabs = $derived(
    (Object.keys(sheet.exports) as ExportForm[]).map((id) => ({ id, label: forms[id].label })),
  );

  let isOpen = $state(false);
  let chosen = $state<ExportForm>();
  let field = $state<HTMLTextAreaElement>();

  const program = $derived(chosen && chosen in sheet.exports ? chosen : tabs[0]!.id);
  const text = $derived(sheet.exports[program] ?? '');

  const copy = (): void =>
    field && copyFrom(field, { copied: m.decks_copied(), byHand: m.decks_copy_by_hand() });
</script>

<Button size="small" icon={Download} onclick={() => (isOpen = true)}>{m.decks_export()}</Button>

{#if isOpen}
  <Dialog title={m.decks_export()} onclose={() => (isOpen = false)}>
    <Tabs label={m.decks_export_as()} {tabs} bind:selected={() => program, (id) => (chosen = id)}>
      <textarea readonly rows="10" aria-label={m.decks_list()} value={text} bind:this={field}
      ></textarea>
      <div class="row">
        <Button variant="primary" icon={Copy} onclick={copy}>{m.decks_copy()}</Button>
        <Button
          icon={Download}
          href="data:text/plain;charset=utf-8,{encodeURIComponent(text)}"
          download="{name}.{forms[program].ending ?? 'txt'}"
        >
          {m.decks_download()}
        </Button>
      </div>
    </Tabs>
  </Dialog>
{/if}
