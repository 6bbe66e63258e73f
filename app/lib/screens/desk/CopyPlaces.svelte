<!-- @component The final places as plain text, for a chat. -->
<script lang="ts">
  import type { Standing } from '$engine';
  import { rankingOf, reachOf } from '$lib/live/parts/ranking.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { copyFrom } from '$lib/shared/ui/copy.ts';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Copy from '@lucide/svelte/icons/copy';

  const { onclose }: { onclose: () => void } = $props();

  const live = getTournament();
  let field = $state<HTMLTextAreaElement>();

  // Points did not place those in a bracket, and beside their places they would look wrong.
  const inBracket = $derived(reachOf(live));

  function noteOn({ id, points }: Standing): string {
    if (live.participantsById.get(id)?.disqualified) return ` (${m.disqualified()})`;
    return inBracket.has(id) ? '' : ` (${m.desk_points({ count: points })})`;
  }

  const text = $derived(
    [
      `${live.view.settings.name}: ${m.final_places()}`,
      ...rankingOf(live).sections.flatMap(({ name, rows }) => [
        ...(name ? ['', name] : []),
        ...rows.map((row) => `${row.rank}. ${live.nameOf(row.id)}${noteOn(row)}`),
      ]),
    ].join('\n'),
  );

  const copy = (): void =>
    field && copyFrom(field, { copied: m.desk_places_copied(), byHand: m.decks_copy_by_hand() });
</script>

<Dialog title={m.desk_copy_places()} {onclose}>
  <textarea readonly rows="10" aria-label={m.final_places()} value={text} bind:this={field}
  ></textarea>
  <Button variant="primary" icon={Copy} onclick={copy}>{m.decks_copy()}</Button>
</Dialog>
