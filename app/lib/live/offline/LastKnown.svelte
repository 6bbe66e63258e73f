<!-- @component Keeps the table in sight when the page is reloaded without a connection. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatList } from '$lib/shared/text/format.ts';
  import { latestRoundName } from '$lib/live/text/rounds.ts';
  import type { Situation } from '$view/situation.ts';
  import { getOutbox } from './outbox.svelte.ts';
  import { forgetNote, keep, NOTE_KEY } from '$lib/shared/storage.ts';

  const { subject, situation }: { subject: ParticipantId | null; situation?: Situation } = $props();

  const RENEW_MS = 60_000;

  const live = getTournament();
  const outbox = getOutbox();
  const isOffline = $derived(live.connection === 'offline');
  const minute = $derived(Math.floor(live.now / RENEW_MS));

  // The note holds finished text, so that the offline page needs none of the app's script.
  const note = $derived.by(() => {
    if (!subject || (situation?.kind !== 'match' && situation?.kind !== 'bye')) return undefined;
    const match = situation.kind === 'match' ? situation.match : undefined;
    const others = match?.seats.filter((id) => id !== subject).map(live.nameOf);
    return JSON.stringify({
      path: `/t/${live.id}`,
      name: `${live.view.settings.name} · ${live.nameOf(subject)}`,
      round: latestRoundName(live),
      table: match ? m.table_n(match) : m.bye(),
      opponents: others && m.versus({ name: formatList(others) }),
      seat:
        match && match.seats.length > 2 ? m.seat_n({ seat: match.seats.indexOf(subject) + 1 }) : '',
      waiting: outbox.waiting && `${m.report_waiting()}: ${outbox.waiting.text}`,
    });
  });

  let knownAt = Date.now();

  $effect(() => {
    if (!isOffline && minute) knownAt = Date.now();
    if (note)
      keep(NOTE_KEY, { ...JSON.parse(note), at: knownAt, lang: document.documentElement.lang });
    else forgetNote(live.id);
  });

  // Plain HTTP has no service worker, and no cache answers a reload: the page must not be left.
  $effect(() => {
    if (!isOffline || !note || isSecureContext) return;
    const ask = (event: Event): void => event.preventDefault();
    const { style } = document.documentElement;
    addEventListener('beforeunload', ask);
    style.overscrollBehaviorY = 'contain';
    return () => {
      removeEventListener('beforeunload', ask);
      style.overscrollBehaviorY = '';
    };
  });
</script>
