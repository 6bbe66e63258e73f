<!-- @component Takes many off the list at once, as after a wrong paste or a flood of sign-ups. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf } from '$lib/text/names.ts';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { toast } from '$lib/ui/toasts.svelte.ts';
  import type { Command } from '$protocol/commands.ts';
  import { inPlay, isOver, isSignUpOpen } from '$protocol/progress.ts';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import PickPlayers from './PickPlayers.svelte';

  /** Fewer are removed as quickly one by one. */
  const OFFERED_FROM = 5;

  const live = getTournament();
  const desk = getDesk();
  /** Those who could be removed when the dialog was opened. */
  let among = $state.raw<ParticipantId[]>();
  let picked = $state.raw<ParticipantId[]>([]);
  let isAsking = $state(false);
  let shutsOut = $state(false);

  const started = $derived(live.view.rounds.length);
  // It goes through every Round, which is too much to do again for each Result.
  const isOffered = $derived(
    live.participants.length >= OFFERED_FROM &&
      (started === 0 || untrack(removable).length >= OFFERED_FROM),
  );
  const participants = $derived(picked.filter((id) => live.names.has(id)));
  const count = $derived(participants.length);

  /** What keeps those who joined by themselves from doing so again. */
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
    // Or another desk that pairs a Round would take this one to the pairings, and close the dialog.
    desk.tab = 'players';
    [among, picked, shutsOut] = [removable(), [], false];
  }

  async function remove(): Promise<void> {
    const done = m.desk_removed_many({ count });
    // First, or a flood would fill the places that are being freed.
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
      {count === 0 ? m.desk_remove_short() : m.desk_remove_count({ count })}
    </Button>
  </Dialog>
{/if}

{#if isAsking}
  <Confirm
    title={m.desk_remove_question({ count })}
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
