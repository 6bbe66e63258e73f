<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { infractionText, penaltyLabels } from '$lib/live/text/penalties.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { tournamentApi } from '$lib/shared/api/client.ts';
  import { searchFor } from '$lib/shared/text/search.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import Download from '@lucide/svelte/icons/download';
  import PenaltyList from './PenaltyList.svelte';

  const { onplayer }: { onplayer: (id: ParticipantId) => void } = $props();

  const SEARCH_FROM = 5;

  const live = getTournament();
  let query = $state('');

  const all = $derived(live.staff?.penalties ?? []);
  const found = $derived.by(() => {
    if (!query) return all;
    const fits = searchFor(query);
    return all.filter(({ participant, infraction, penalty, by }) =>
      fits(
        [live.nameOf(participant), infractionText(infraction), penaltyLabels[penalty](), by].join(
          ' ',
        ),
      ),
    );
  });
</script>

<section class="card stack" aria-label={m.penalties()} style:--gap="0.5rem">
  <div class="row spread">
    <h2>{m.penalties()}</h2>
    {#if all.length > 0}
      <Button
        size="small"
        icon={Download}
        href="{tournamentApi(live.id)}/penalties.csv"
        download=""
      >
        {m.penalty_csv()}
      </Button>
    {/if}
  </div>
  {#if all.length >= SEARCH_FROM || query}
    <SearchField label={m.penalty_search()} bind:value={query} />
  {/if}
  <PenaltyList penalties={found} resetOn={query} {onplayer} />
  {#if found.length === 0}
    <p class="muted">{query ? m.penalty_none_found() : m.penalty_none_yet()}</p>
  {/if}
</section>
