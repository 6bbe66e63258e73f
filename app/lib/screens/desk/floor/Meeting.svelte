<script lang="ts">
  import { namesOf } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { atMeeting } from '$view/before-round-one.ts';
  import Printer from '@lucide/svelte/icons/printer';
  import { getDesk } from '../desk.svelte.ts';

  const live = getTournament();
  const desk = getDesk();
  let byLastName = $state(false);

  const count = $derived(atMeeting(live.view).length);
  const late = $derived(
    live.participants.filter((one) => !one.meetingTable && !one.dropped).map(({ id }) => id),
  );
  const paper = $derived(
    `/t/${live.id}/print?sheet=meeting${byLastName ? '&order=last-name' : ''}`,
  );
</script>

<section class="card stack" aria-label={m.meeting_title()} style:--gap="0.75rem">
  <h2>{m.meeting_title()}</h2>
  {#if count === 0}
    <p class="muted">{m.meeting_text()}</p>
    <Checkbox label={m.print_by_last_name()} bind:checked={byLastName} />
    <Button
      disabled={late.length === 0}
      onclick={() => desk.send({ type: 'seatMeeting', byLastName })}
    >
      {m.meeting_seat()}
    </Button>
  {:else}
    <p role="status">
      {m.meeting_seated({ count, players: headcount(live.view.settings, count) })}
    </p>
    <div class="row">
      <Button icon={Printer} href={paper}>{m.print()}</Button>
      <Button onclick={() => desk.send({ type: 'endMeeting' })}>{m.meeting_end()}</Button>
    </div>
    {#if late.length > 0}
      <Notice tone="warn">{m.meeting_late({ names: namesOf(live, late) })}</Notice>
      <Button onclick={() => desk.send({ type: 'seatMeeting', byLastName, latecomers: true })}>
        {m.meeting_seat_late()}
      </Button>
    {/if}
  {/if}
</section>
