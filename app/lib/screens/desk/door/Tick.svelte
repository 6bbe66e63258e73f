<script lang="ts">
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';

  interface Props {
    label: string;
    checked: boolean;
    save: (checked: boolean) => Promise<unknown>;
  }

  const { label, checked, save }: Props = $props();
  const action = new Action();

  async function change(box: HTMLInputElement): Promise<void> {
    await action.run(() => save(box.checked));
    // A tick that the server did not take must not stay.
    box.checked = checked;
  }
</script>

<label>
  <input
    type="checkbox"
    aria-label={label}
    {checked}
    disabled={!hydration.done}
    onchange={({ currentTarget }) => change(currentTarget)}
  />
</label>

<style>
  label {
    display: grid;
    place-items: center;
    min-height: var(--tap);
    cursor: pointer;
  }
</style>
