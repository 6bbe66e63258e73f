<!-- @component An extra that few visits need. The page works on if its script cannot be loaded. -->
<script lang="ts" generics="Given extends Record<string, unknown>">
  import { m } from '$lib/paraglide/messages.js';
  import { onMount, type Component } from 'svelte';

  interface Props {
    load: () => Promise<{ default: Component<Given> }>;
    props?: Given;
    /** The user has asked for it, and so is told when it fails to come. */
    asked?: boolean;
  }

  const { load, props, asked = false }: Props = $props();

  let Loaded = $state.raw<Component<Given> | null>();

  onMount(async () => {
    Loaded = (await load().catch(() => undefined))?.default ?? null;
  });
</script>

{#if Loaded}
  <Loaded {...props as Given} />
{:else if asked && Loaded === null}
  <p class="muted" role="alert">{m.not_loaded()}</p>
{/if}
