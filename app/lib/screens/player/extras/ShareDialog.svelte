<!-- @component The address bar may lack the key that opens an unlisted Tournament. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import LinkBox from '$lib/shared/ui/LinkBox.svelte';

  const { path, onclose }: { path: string; onclose: () => void } = $props();
</script>

<Dialog title={m.share_title()} {onclose}>
  <LinkBox label={m.desk_share_link()} {path} />
</Dialog>
