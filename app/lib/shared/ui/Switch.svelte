<!-- @component A checkbox that is saved as it is ticked, and springs back if that fails. -->
<script lang="ts">
  import { Action } from './action.svelte.ts';
  import Checkbox from './Checkbox.svelte';
  import { hydration } from './hydration.svelte.ts';

  interface Props {
    label: string;
    hint: string;
    checked: boolean;
    /** `save` must resolve only once `checked` has the new value. */
    save: (checked: boolean) => Promise<void>;
  }

  const { label, hint, checked, save }: Props = $props();

  const action = new Action();
  let wanted = $state<boolean>();

  async function change(to: boolean): Promise<void> {
    wanted = to;
    // The switch may be ticked again while a save is on its way.
    await action.run(async () => {
      try {
        for (let sent; sent !== wanted;) await save((sent = wanted!));
      } finally {
        wanted = undefined;
      }
    });
  }
</script>

<Checkbox
  {label}
  {hint}
  disabled={!hydration.done}
  bind:checked={() => wanted ?? checked, change}
/>
