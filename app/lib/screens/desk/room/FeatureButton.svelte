<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import type { MatchView } from '$protocol/view.ts';
  import Star from '@lucide/svelte/icons/star';
  import { getDesk } from '../desk.svelte.ts';

  const { match }: { match: MatchView } = $props();

  const live = getTournament();
  const desk = getDesk();

  async function toggle(): Promise<void> {
    const table = match.featured ? null : match.table;
    await desk.send({ type: 'featureMatch', round: live.view.rounds.length, table });
    desk.editing = undefined;
  }
</script>

{#if live.view.settings.mode === 'live' && (match.featured || !match.wins)}
  <Button size="small" variant="ghost" icon={Star} onclick={toggle}>
    {match.featured ? m.feature_stop() : m.feature_this()}
  </Button>
{/if}
