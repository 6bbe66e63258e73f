<!-- @component What the desk does with all who have not checked in, when it is time to start. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { namesOf } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import { inPlay } from '$view/progress.ts';
  import { getDesk } from '../desk.svelte.ts';

  const live = getTournament();
  const desk = getDesk();
  /** The players are fixed when the question is asked, as a later one has not been looked at. */
  let asked = $state.raw<{ removes: boolean; ids: ParticipantId[] }>();

  const { notCheckedIn, waiting, setAside } = $derived(desk.facts);
  const removable = $derived.by(() => {
    const played = new Set([...inPlay(live.view), ...setAside.participants]);
    return notCheckedIn.filter((id) => !played.has(id));
  });
  // Whoever checks in while the question is open keeps their place.
  const participants = $derived.by(() => {
    const absent = new Set(notCheckedIn);
    return asked?.ids.filter((id) => absent.has(id)) ?? [];
  });
  const names = $derived(namesOf(live, participants));
  const close = (): void => (asked = undefined);
</script>

{#if notCheckedIn.length > 0}
  <div class="row">
    <Button size="small" onclick={() => (asked = { removes: false, ids: notCheckedIn })}>
      {m.door_all_here()}
    </Button>
    {#if removable.length > 0}
      <Button size="small" onclick={() => (asked = { removes: true, ids: removable })}>
        {m.door_remove_absent()}
      </Button>
    {/if}
  </div>
{/if}

{#if asked?.removes && participants.length > 0}
  <Confirm
    title={m.door_remove_absent()}
    confirm={m.door_remove_count({ count: participants.length })}
    danger
    onconfirm={() => desk.send({ type: 'removeParticipants', participants })}
    onclose={close}
  >
    <p>{m.door_remove_absent_text({ names })}</p>
    {#if waiting.length > 0 && live.view.openings.length === 0}<p>{m.door_moves_up()}</p>{/if}
  </Confirm>
{:else if participants.length > 0}
  <Confirm
    title={m.door_all_here()}
    confirm={m.door_check_in_count({ count: participants.length })}
    onconfirm={() => desk.send({ type: 'setCheckedIn', participants, checkedIn: true })}
    onclose={close}
  >
    <p>{m.door_all_here_text({ names })}</p>
  </Confirm>
{/if}
