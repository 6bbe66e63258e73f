<!-- @component A tick in a list that is saved at once, and springs back if that fails. -->
<script lang="ts">
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';

  interface Props {
    label: string;
    /** The caption stands beside the box, where no column has a heading for it. */
    caption?: string;
    checked: boolean;
    save: (checked: boolean) => Promise<unknown>;
  }

  const { label, caption, checked, save }: Props = $props();
  const action = new Action();

  async function change(box: HTMLInputElement): Promise<void> {
    await action.run(() => save(box.checked));
    // A tick that the server did not take must not stay.
    box.checked = checked;
  }
</script>

<label class={['small', { missing: !checked }]}>
  <input
    type="checkbox"
    aria-label={label}
    {checked}
    disabled={!hydration.done}
    onchange={({ currentTarget }) => change(currentTarget)}
  />
  {caption}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    min-height: var(--tap);
    color: var(--muted);
    cursor: pointer;
  }

  .missing {
    color: var(--warn);
  }
</style>
