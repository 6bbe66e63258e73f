<script lang="ts">
  import { withinDialog } from '$lib/shared/api/withdrawal.ts';
  import type { Snippet } from 'svelte';
  import { Action } from './action.svelte.ts';
  import Button from './Button.svelte';
  import Notice from './Notice.svelte';

  interface Props {
    /** `submit` is the submit button's text. */
    submit: string;
    /** A failure that `onsubmit` throws is shown above the button. */
    onsubmit: () => unknown;
    variant?: 'primary' | 'secondary' | 'danger';
    disabled?: boolean;
    children?: Snippet;
  }

  const { submit, onsubmit, variant = 'primary', disabled = false, children }: Props = $props();

  let problem = $state('');
  const action = new Action((text) => (problem = text));
  const withdrawably = withinDialog();

  function handle(event: SubmitEvent): void {
    event.preventDefault();
    problem = '';
    void action.run(() => withdrawably(onsubmit));
  }
</script>

<!-- Before hydration the button is disabled, which also stops Enter from submitting. -->
<form class="stack" method="post" onsubmit={handle}>
  {@render children?.()}
  {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  <Button
    type="submit"
    size={variant === 'secondary' ? 'medium' : 'large'}
    {variant}
    {disabled}
    busy={action.busy}
  >
    {submit}
  </Button>
</form>
