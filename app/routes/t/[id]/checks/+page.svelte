<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Check from '$lib/screens/judge/checks/Check.svelte';
  import DeckChecks from '$lib/screens/judge/checks/DeckChecks.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import BackLink from '$lib/shared/ui/BackLink.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import { readsAllLists } from '$view/lists.ts';
  import ListChecks from '@lucide/svelte/icons/list-checks';

  const live = getTournament();
  const here = `/t/${live.id}/checks`;

  const checks = $derived(readsAllLists(live.viewer) ? live.staff?.deckChecks : undefined);
  const asked = $derived(Number(page.url.searchParams.get('check')));
  const check = $derived(checks?.inRound.find(({ id }) => id === asked));
</script>

<Title text="{m.checks_title()}: {live.view.settings.name}" />

<div class="page narrow stack">
  {#if check}
    <BackLink href={here} text={m.checks_title()} />
    <h1 class="visually-hidden">{m.checks_title()}</h1>
    {#key check.id}<Check {check} onclose={() => goto(here, { replaceState: true })} />{/key}
  {:else}
    <BackLink
      href="/t/{live.id}/{live.viewer.judge ? 'judge' : 'desk'}"
      text={live.view.settings.name}
    />
    <PageHeading title={m.checks_title()} />
    {#if !checks}
      <EmptyState icon={ListChecks} title={m.checks_not_yours()} text={m.checks_not_yours_text()} />
    {:else}
      <!-- A check's id is a version, so a later one is still on its way. -->
      {#if asked && asked <= live.view.version}
        <Notice>{m.refusal_deck_check_is_closed()}</Notice>
      {/if}
      <DeckChecks {checks} onopen={(id) => goto(`${here}?check=${id}`)} />
    {/if}
  {/if}
</div>
