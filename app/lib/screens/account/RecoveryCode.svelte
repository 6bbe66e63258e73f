<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Download from '@lucide/svelte/icons/download';

  const { code, ondone }: { code: string; ondone: () => void } = $props();

  const heading = $derived(
    m.recovery_file({
      username: page.data.me.account?.username,
      link: `${page.url.origin}/recover`,
    }),
  );
  const file = $derived(
    `data:text/plain;charset=utf-8,${encodeURIComponent(`${heading}\n\n${code}\n`)}`,
  );
</script>

<p class="small muted">{m.recovery_text()}</p>
<code>{code}</code>
<div class="row">
  <Button icon={Download} href={file} download="tablecall-recovery-code.txt">
    {m.recovery_download()}
  </Button>
  <Button onclick={ondone}>{m.recovery_done()}</Button>
</div>

<style>
  code {
    padding: 0.7rem 0.25rem;
    font-size: clamp(1rem, 5vw, 1.5rem);
    font-weight: 700;
    text-align: center;
    background: var(--sunken);
    border-radius: var(--radius);
    user-select: all;
  }

  .row > :global(*) {
    flex: auto;
  }
</style>
