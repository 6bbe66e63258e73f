<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import PlayerSheet from '$lib/screens/judge/sheet/PlayerSheet.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Choice from '$lib/shared/ui/Choice.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import type { Command } from '$tournament/commands.ts';
  import { inPlay, isOver, runningRound } from '$view/progress.ts';
  import type { ParticipantView } from '$protocol/view.ts';
  import { isByPoints, currentPhase } from '$view/plan.ts';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Pencil from '@lucide/svelte/icons/pencil';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { bystanders, letPlay } from '../repair/no-shows.ts';
  import GuestLink from './GuestLink.svelte';
  import PlayerForm from './PlayerForm.svelte';
  import PlayerRulings from './PlayerRulings.svelte';

  const { participant, onclose }: { participant: ParticipantView; onclose: () => void } = $props();

  const live = getTournament();
  const desk = getDesk();
  const who = untrack(() => ({ participant: participant.id }));
  let page = $state<'link' | 'edit' | 'rulings'>();

  const { settings, rounds } = $derived(live.view);
  const name = $derived(live.nameOf(who.participant));
  const round = $derived(rounds.length + 1);
  const sitsOut = $derived(desk.facts.sittingOut.includes(who.participant));
  const maySitOut = $derived(isByPoints(live.view, desk.facts.nextPhase));
  const isInPlay = $derived(inPlay(live.view).has(who.participant));
  const hasSetAside = $derived(desk.facts.setAside.participants.includes(who.participant));
  const editLabel = $derived.by(() => {
    if (settings.divisions.length > 0) return m.division_edit();
    if (settings.teams) return m.desk_edit_team();
    return participant.account ? m.desk_edit_group() : m.desk_edit_guest();
  });
  const dropHint = $derived.by(() => {
    if (live.hasBracket) return m.desk_drop_hint_knockout();
    if (!isByPoints(live.view, currentPhase(live.view))) return m.desk_drop_hint_schedule();
    const open = runningRound(live.view)?.matches.find(
      ({ seats, wins }) => !wins && seats.includes(who.participant),
    );
    return open ? m.desk_drop_hint_playing(open) : m.desk_drop_hint();
  });

  const seat = (): Promise<void> => letPlay(live, desk, who.participant).then(onclose);

  async function send(command: Command, done: string): Promise<void> {
    await desk.send(command);
    toast(done);
    onclose();
  }
</script>

{#snippet action(label: string, hint: string, command: Command, done: string, danger = false)}
  <Choice text={hint} variant={danger ? 'danger' : 'secondary'} onclick={() => send(command, done)}>
    {label}
  </Choice>
{/snippet}

<div class={['frame', { wide: settings.judging && !page }]}>
  <Dialog title={name} {onclose}>
    {#if page}
      <div class="back">
        <Button size="small" variant="ghost" icon={ChevronLeft} onclick={() => (page = undefined)}>
          {m.desk_paper_back()}
        </Button>
      </div>
    {/if}
    {#if page === 'link'}
      <GuestLink id={who.participant} />
    {:else if page === 'edit'}
      <PlayerForm {participant} ondone={onclose} />
    {:else if page === 'rulings'}
      <PlayerRulings {...who} ondone={onclose} />
      {#if rounds.length > 0 && !participant.disqualified}
        {@render action(
          m.floor_disqualify(),
          m.floor_disqualify_hint(),
          { type: 'disqualify', ...who, disqualified: true },
          m.floor_disqualified({ name }),
          true,
        )}
      {/if}
    {:else}
      <div class="columns">
        {#if settings.judging}<div class="stack"><PlayerSheet {participant} /></div>{/if}
        <div class="stack">
          {#if desk.facts.noShows.includes(who.participant)}
            <Choice variant="primary" text={m.floor_showed_hint()} onclick={seat}>
              {m.floor_showed({ name })}
            </Choice>
          {:else if bystanders(live).includes(who.participant)}
            <Choice variant="primary" text={m.floor_seat_now_hint()} onclick={seat}>
              {m.floor_seat_now({ round: rounds.length })}
            </Choice>
          {/if}
          {#if !participant.account}
            <Button icon={QrCode} onclick={() => (page = 'link')}>{m.desk_personal_link()}</Button>
          {/if}
          <Button icon={Pencil} onclick={() => (page = 'edit')}>
            {editLabel}
          </Button>
          {#if participant.dropped && !isOver(live.view)}
            {@render action(
              m.desk_reinstate(),
              m.desk_reinstate_hint(),
              { type: 'reinstateParticipant', ...who },
              m.desk_is_back({ name }),
            )}
          {:else if !isOver(live.view)}
            {#if maySitOut}
              {@render action(
                sitsOut ? m.desk_sit_in({ round }) : m.desk_sit_out({ round }),
                m.desk_sit_out_hint(),
                { type: 'sitOut', ...who, out: !sitsOut },
                sitsOut ? m.desk_is_back({ name }) : m.desk_sat_out({ name, round }),
              )}
            {/if}
            {#if isInPlay || hasSetAside}
              {@render action(
                m.desk_drop(),
                dropHint,
                { type: 'dropParticipant', ...who },
                m.desk_has_dropped({ name }),
                true,
              )}
            {/if}
            {#if !isInPlay}
              {@render action(
                m.desk_remove(),
                hasSetAside ? m.desk_remove_hint_set_aside() : m.desk_remove_hint(),
                { type: 'removeParticipant', ...who },
                m.desk_removed({ name }),
                true,
              )}
            {/if}
          {/if}
          {#if participant.disqualified}
            {@render action(
              m.floor_requalify(),
              m.floor_requalify_hint(),
              { type: 'disqualify', ...who, disqualified: false },
              m.floor_requalified({ name }),
            )}
          {/if}
          <Button variant="ghost" onclick={() => (page = 'rulings')}>
            {m.floor_player_more()}
          </Button>
        </div>
      </div>{/if}
  </Dialog>
</div>

<style>
  .frame {
    display: contents;
  }

  .back {
    margin: -0.75rem 0 -0.5rem -0.75rem;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem 2rem;
  }

  /* Below the sheet, the actions would be out of sight on a laptop. */
  @media (width >= 56rem) {
    .wide {
      --dialog-width: 52rem;
    }

    .wide .columns {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }

    .wide .columns :global(dialog) {
      --dialog-width: 30rem;
    }
  }
</style>
