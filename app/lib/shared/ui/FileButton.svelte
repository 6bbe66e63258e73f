<script lang="ts">
  import { Action } from './action.svelte.ts';
  import Button from './Button.svelte';
  import FileUp from '@lucide/svelte/icons/file-up';

  interface Props {
    text: string;
    variant?: 'primary' | 'secondary';
    size?: 'small' | 'medium';
    disabled?: boolean;
    onfile: (file: File) => unknown;
  }

  const { text, variant, size, disabled, onfile }: Props = $props();

  const action = new Action();
  let input: HTMLInputElement;

  async function take(): Promise<void> {
    const file = input.files?.[0];
    if (file) await action.run(() => onfile(file));
    // The input is cleared, or choosing the same file again would not count as a change.
    input.value = '';
  }
</script>

<Button {variant} {size} {disabled} icon={FileUp} busy={action.busy} onclick={() => input.click()}>
  {text}
</Button>
<input type="file" hidden bind:this={input} onchange={take} />
