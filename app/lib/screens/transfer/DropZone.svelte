<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import FileButton from '$lib/shared/ui/FileButton.svelte';
  import { IMPORT_MEGABYTES } from '$protocol/transfer.ts';

  const { onfile, busy }: { onfile: (file: File) => unknown; busy: boolean } = $props();

  let isOver = $state(false);

  function hover(event: DragEvent): void {
    event.preventDefault();
    isOver = true;
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    isOver = false;
    const file = event.dataTransfer?.files[0];
    if (file) onfile(file);
  }
</script>

<!-- The whole window takes the file: beside the frame, the browser would leave the page for it. -->
<svelte:window ondragover={hover} ondragleave={() => (isOver = false)} ondrop={drop} />

<div class={['stack', { over: isOver }]} aria-busy={busy}>
  <FileButton variant="primary" text={m.import_choose()} disabled={busy} {onfile} />
  <p class="small muted">{m.import_drop({ megabytes: IMPORT_MEGABYTES })}</p>
</div>

<style>
  div {
    --gap: 0.5rem;
    align-items: center;
    padding: 2.25rem 1.25rem;
    border: 1.5px dashed var(--line-strong);
    border-radius: var(--radius-large);
  }

  .over {
    background: var(--good-soft);
  }
</style>
