<!-- @component Says that a report has not counted, until the player has read it. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { getOutbox } from '$lib/live/offline/outbox.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { roundName } from '$lib/live/text/rounds.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';

  const live = getTournament();
  const outbox = getOutbox();
</script>

{#if outbox.failed}
  {const { command, text, refused } = $derived(outbox.failed)}
  <Notice tone="bad">
    <div class="stack" style:--gap="0.4rem">
      <strong>{m.report_not_counted({ round: roundName(live, command.round), text })}</strong>
      <p>{refused}</p>
      <Button size="small" onclick={() => outbox.dismiss()}>{m.understood()}</Button>
    </div>
  </Notice>
{/if}
