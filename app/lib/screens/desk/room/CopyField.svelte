<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { copyFrom } from '$lib/shared/ui/copy.ts';
  import Field from '$lib/shared/ui/Field.svelte';
  import Copy from '@lucide/svelte/icons/copy';

  const { label, hint, value }: { label: string; hint: string; value: string } = $props();

  let field = $state<HTMLInputElement>();

  const copy = (): void =>
    copyFrom(field!, { copied: m.desk_copied(), byHand: m.desk_copy_by_hand() });
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <div>
      <input readonly {...control} {value} bind:this={field} onfocus={() => field?.select()} />
      <Button icon={Copy} aria-label={m.coverage_copy()} title={m.coverage_copy()} onclick={copy} />
    </div>
  {/snippet}
</Field>

<style>
  div {
    display: flex;
    gap: 0.5rem;
  }

  input {
    min-width: 0;
    font-size: 0.875rem;
    text-overflow: ellipsis;
  }
</style>
