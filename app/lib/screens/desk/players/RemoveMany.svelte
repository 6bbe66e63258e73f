<!-- @component Takes many off the list at once, as after a wrong paste or a flood of sign-ups. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import { namesOf } from '$lib/live/text/names.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import type { Command } from '$tournament/commands.ts';
  import { inPlay, isOver, isSignUpOpen } from '$view/progress.ts';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import PickPlayers from './PickPlayers.svelte';

  /** Fewer players than this are removed as quickly one by one. */
  const OFFERED_FROM = 5;

  const live = getTournament();
  const desk = getDesk();
  /** These players could be removed when the dialog was opened. */
  let among = $state.raw<ParticipantId[]>();
  let picked = $state.raw<ParticipantId[]>([]);
  let isAsking = $state(false);
  let shutsOut = $state(false);

  const started = $derived(live.view.rounds.length);
  // `removable` goes through every Round, which is too much to do again for each Result.
  const isOffered = $derived(
    live.participants.length >= OFFERED_FROM &&
      (started === 0 || untrack(removable).length >= OFFERED_FROM),
  );
  const participants = $derived(picked.filter((id) => live.names.has(id)));
  const count = $derived(participants.length);
  const players = $derived(headcount(live.view.settings, count));

  /** The guard keeps those who joined by themselves from doing so again. */
  const guard = $derived.by((): { label: string; hint: string; command: Command } | undefined => {
    const selfJoined = new Set(desk.facts.selfJoined.flat());
    if (!participants.some((id) => selfJoined.has(id))) return undefined;
    if (live.view.settings.visibility === 'unlisted') {
      const command = { type: 'replaceLink', link: 'share' } as const;
      return { label: m.desk_remove_replace_link(), hint: m.desk_replace_share(), command };
    }
    if (!isSignUpOpen(live.view)) return undefined;
    const command = { type: 'updateSettings', settings: { signUp: false } } as const;
    return { label: m.desk_remove_close(), hint: m.desk_remove_close_hint(), command };
  });

  function removable(): ParticipantId[] {
    const playing = inPlay(live.view);
    return live.participants.map(({ id }) => id).filter((id) => !playing.has(id));
  }

  function open(): void {
    desk.stayOn('players');
    [among, picked, shutsOut] = [removable(), [], false];
  }

  async function remove(): Promise<void> {
    const done = m.desk_removed_many({ count, players });
    // The guard goes first, or a flood would fill the places that are being freed.
    if (shutsOut && guard) await desk.send(guard.command);
    await desk.send({ type: 'removeParticipants', participants });
    toast(done);
    among = undefined;
  }
</script>

{#if isOffered && !isOver(live.view)}
  <Button class="no-print" variant="ghost" icon={UserMinus} onclick={open}>
    {m.desk_remove_many()}
  </Button>
{/if}

{#if among}
  <Dialog title={m.desk_remove_many()} onclose={() => (among = undefined)}>
    <PickPlayers {among} bind:picked />
    <Button variant="danger" size="large" disabled={count === 0} onclick={() => (isAsking = true)}>
      {count === 0 ? m.desk_remove_short() : m.desk_remove_count({ players })}
    </Button>
  </Dialog>
{/if}

{#if isAsking}
  <Confirm
    title={m.desk_remove_question({ players })}
    confirm={m.desk_remove()}
    danger
    onconfirm={remove}
    onclose={() => (isAsking = false)}
  >
    <p>{namesOf(live, participants)}</p>
    <p class="muted">{m.desk_remove_many_text()}</p>
    {#if guard}<Checkbox label={guard.label} hint={guard.hint} bind:checked={shutsOut} />{/if}
  </Confirm>
{/if}
