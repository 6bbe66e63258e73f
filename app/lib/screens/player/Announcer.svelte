<!-- @component The page's title, and the call to a table: a buzz, the title and a spoken line. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import { roundName } from '$lib/live/text/rounds.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { Situation } from '$view/situation.ts';
  import { untrack } from 'svelte';

  const { subject, situation }: { subject: ParticipantId | null; situation?: Situation } = $props();

  const live = getTournament();
  const { name, mode } = $derived(live.view.settings);
  const draftSeat = $derived(live.player?.draftSeat);
  const call = $derived.by(() => {
    if (mode === 'live' && draftSeat) return m.draft_pod_seat(draftSeat);
    if (mode !== 'live' || (situation?.kind !== 'match' && situation?.kind !== 'bye')) return '';
    const where = situation.kind === 'match' ? m.table_n(situation.match) : m.bye();
    return `${where} · ${roundName(live, live.view.rounds.length)}`;
  });

  const round = $derived(live.view.rounds.length);
  const match = $derived(situation?.kind === 'match' ? situation.match : undefined);
  // A repair can change the opponent and keep the table.
  const pairing = $derived(call && [call, match?.seats.toSorted()].join());

  let unseen = $state(false);
  let changed = $state(false);
  let known = untrack(() => ({ subject, pairing, round }));

  $effect(() => {
    const isNews = pairing !== '' && pairing !== known.pairing && subject === known.subject;
    changed = isNews && round === known.round && !draftSeat;
    if (isNews) {
      unseen = !document.hasFocus();
      // Browsers refuse to vibrate for a page that was never touched.
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([250, 100, 250, 100, 500]);
      scrollTo({ top: 0 });
    }
    known = { subject, pairing, round };
  });
</script>

<svelte:window onfocus={() => (unseen = false)} />

<Title text={call ? `${unseen ? '🔔 ' : ''}${call} · ${name}` : name} />
<p class="visually-hidden" aria-live="assertive">{call}</p>
{#if changed && !match?.wins}
  <div role="alert"><Notice tone="warn">{m.pairing_changed()}</Notice></div>
{/if}
