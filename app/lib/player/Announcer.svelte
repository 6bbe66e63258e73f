<!-- @component The page's title, and the call to a table: a buzz, the title and a spoken line. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shell/Title.svelte';
  import { roundName } from '$lib/text/rounds.ts';
  import { untrack } from 'svelte';
  import type { Situation } from './situation.ts';

  const { subject, situation }: { subject: ParticipantId | null; situation?: Situation } = $props();

  const live = getTournament();
  const { name, mode } = $derived(live.view.settings);
  const call = $derived.by(() => {
    if (mode !== 'live' || (situation?.kind !== 'match' && situation?.kind !== 'bye')) return '';
    const where = situation.kind === 'match' ? m.table_n(situation.match) : m.bye();
    return `${where} · ${roundName(live, live.view.rounds.length)}`;
  });

  let unseen = $state(false);
  let known = untrack(() => ({ subject, call }));

  $effect(() => {
    if (call && call !== known.call && subject === known.subject) {
      unseen = !document.hasFocus();
      // Browsers refuse to vibrate for a page that was never touched.
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([250, 100, 250, 100, 500]);
      scrollTo({ top: 0 });
    }
    known = { subject, call };
  });
</script>

<svelte:window onfocus={() => (unseen = false)} />

<Title text={call ? `${unseen ? '🔔 ' : ''}${call} · ${name}` : name} />
<p class="visually-hidden" aria-live="assertive">{call}</p>
