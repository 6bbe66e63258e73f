<script lang="ts">
  import Doorway from '$lib/screens/account/Doorway.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const live = getTournament();
  const own = $derived(live.nameOf(data.own));
  const other = $derived(data.other && live.nameOf(data.other));
</script>

<Doorway title={m.switch_title()} lead={live.view.settings.name}>
  <p>{other ? m.switch_text({ own, other }) : m.switch_text_account({ own })}</p>
  <Button variant="primary" size="large" href="/t/{live.id}" data-sveltekit-replacestate>
    {m.switch_stay({ own })}
  </Button>
  {#if other}
    <form class="stack" method="post" action={data.link}>
      <Button type="submit">{m.switch_confirm({ other })}</Button>
    </form>
  {/if}
</Doorway>
