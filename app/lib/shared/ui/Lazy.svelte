<!-- @component An extra that few visits need. The page works on until its script can be loaded. -->
<script lang="ts" generics="Given extends Record<string, unknown>">
  import { page } from '$app/state';
  import { isServed, keepTrying, reloadIfSeldom } from '$lib/shared/api/healing.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { onMount, untrack, type Component } from 'svelte';
  import Button from './Button.svelte';
  import { preload, preloaded, type Loader } from './preload.ts';

  interface Props {
    load: Loader<Given>;
    props?: Given;
    /** The user has asked for the component, and so is told when it fails to load. */
    asked?: boolean;
  }

  const { load, props, asked = false }: Props = $props();

  let Loaded = $state.raw<Component<Given> | null | undefined>(untrack(() => preloaded(load)));
  let needsReload = $state(false);

  async function tryToLoad(): Promise<boolean> {
    Loaded = await preload(load).catch(() => null);
    return Loaded !== null;
  }

  // A player's page keeps on the device what it must not lose. Other pages hold typed work.
  const losesNothing = (): boolean =>
    page.route.id === '/t/[id]' && !document.querySelector('dialog[open], input:focus');

  onMount(() =>
    keepTrying(async () => {
      if (await tryToLoad()) return true;
      if (!(await isServed())) return false;
      if (await tryToLoad()) return true;
      // Most browsers never retry a script that has failed, and after an upgrade it is gone.
      needsReload = true;
      return losesNothing() && reloadIfSeldom();
    }),
  );
</script>

{#if Loaded}
  <Loaded {...props as Given} />
{:else if asked && Loaded === null}
  <div class="card stack" {@attach (element) => element.scrollIntoView({ block: 'nearest' })}>
    <p role="alert">{needsReload ? m.not_loaded() : m.not_loaded_yet()}</p>
    {#if needsReload}<Button onclick={() => location.reload()}>{m.reload_page()}</Button>{/if}
  </div>
{/if}
