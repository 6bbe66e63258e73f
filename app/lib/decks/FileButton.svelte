<script lang="ts">
  import { Action } from '$lib/ui/action.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import FileUp from '@lucide/svelte/icons/file-up';

  interface Props {
    text: string;
    size?: 'small' | 'medium';
    disabled?: boolean;
    onfile: (file: File) => unknown;
  }

  const { text, size, disabled, onfile }: Props = $props();

  const action = new Action();
  let input: HTMLInputElement;

  async function take(): Promise<void> {
    const file = input.files?.[0];
    if (file) await action.run(() => onfile(file));
    // Or choosing the same file again would not count as a change.
    input.value = '';
  }
</script>

<Button {size} {disabled} icon={FileUp} busy={action.busy} onclick={() => input.click()}>
  {text}
</Button>
<input type="file" hidden bind:this={input} onchange={take} />
