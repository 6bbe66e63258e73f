<!-- @component A link for another device: to scan, to copy, and to replace if it has got out. -->
<script lang="ts">
  import { linkForPhones } from '$lib/shared/api/network.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Copy from '@lucide/svelte/icons/copy';
  import Button from './Button.svelte';
  import Confirm from './Confirm.svelte';
  import { copyFrom } from './copy.ts';
  import QrCode from './QrCode.svelte';
  import { toast } from './toasts.svelte.ts';

  interface Props {
    label: string;
    path: string;
    /** The warning says what replacing the link does to those who have it. */
    warning?: string;
    onreplace?: () => Promise<unknown>;
  }

  const { label, path, warning, onreplace }: Props = $props();

  let field: HTMLInputElement;
  let isAsking = $state(false);
  const link = $derived(linkForPhones(path));

  const copy = (): void =>
    copyFrom(field, { copied: m.desk_copied(), byHand: m.desk_copy_by_hand() });

  async function replace(): Promise<void> {
    await onreplace?.();
    toast(m.desk_link_replaced());
  }
</script>

<div class="code"><QrCode text={link} label={m.desk_qr_of({ label })} /></div>
<input readonly aria-label={label} value={link} bind:this={field} onfocus={() => field.select()} />
<div class="row spread no-print">
  <Button icon={Copy} onclick={copy}>{m.desk_copy()}</Button>
  {#if onreplace}
    <Button variant="ghost" onclick={() => (isAsking = true)}>{m.desk_replace_link()}</Button>
  {/if}
</div>

{#if isAsking}
  <Confirm
    title={m.desk_replace_title()}
    confirm={m.desk_replace_link()}
    danger
    onconfirm={replace}
    onclose={() => (isAsking = false)}
  >
    <p>{warning}</p>
  </Confirm>
{/if}

<style>
  .code {
    width: min(100%, 14rem);
    margin: auto auto 0;
  }

  input {
    font-size: 0.875rem;
    text-overflow: ellipsis;
  }
</style>
