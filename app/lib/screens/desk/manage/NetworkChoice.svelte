<!-- @component On a laptop that is in several networks: which of them the QR codes lead into. -->
<script lang="ts">
  import { chooseNetwork, ownNetworks } from '$lib/shared/api/network.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import SelectField from '$lib/shared/ui/SelectField.svelte';

  const publicUrl = $derived(ownNetworks()?.publicUrl);
  const networks = $derived(ownNetworks()?.networks ?? []);
  const action = new Action();
  /** Shown until the server has answered, so that a choice which fails springs back. */
  let asked = $state<string>();

  const textOf = (url: string): string =>
    `${networks.find((network) => network.url === url)?.name} · ${new URL(url).hostname}`;

  async function choose(url: string): Promise<void> {
    asked = url;
    await action.run(() => chooseNetwork(url));
    asked = undefined;
  }
</script>

{#if publicUrl && networks.length > 1}
  <div class="card no-print">
    <SelectField
      label={m.desk_network()}
      hint={m.desk_network_hint()}
      options={networks.map(({ url }) => url)}
      {textOf}
      bind:value={() => asked ?? publicUrl, choose}
    />
  </div>
{/if}

<style>
  div :global(select) {
    max-width: 28rem;
  }
</style>
