<script lang="ts">
  import { goto } from '$app/navigation';
  import { sendCommand } from '$lib/shared/api/commands.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { isOver, runningRound } from '$view/progress.ts';
  import { getDesk } from '../desk.svelte.ts';
  import { lostByFinishing } from '../steps/losses.ts';
  import Option from './Option.svelte';

  const live = getTournament();
  const desk = getDesk();
  const { status, rounds, settings } = $derived(live.view);
  const isOwner = $derived(live.viewer.organizer === 'owner');

  async function remove(): Promise<void> {
    const { name } = settings;
    await sendCommand(live.id, { type: 'deleteTournament' });
    await goto('/', { replaceState: true });
    toast(m.desk_deleted({ name }));
  }
</script>

{#if status !== 'cancelled' || isOwner}
  <section class="card stack" aria-label={m.desk_ending()}>
    <h2>{m.desk_ending()}</h2>
    {#if rounds.length > 0 && !isOver(live.view)}
      {#if runningRound(live.view)}
        <p class="small muted">{m.desk_finish_after_round()}</p>
      {:else}
        <Option
          label={m.desk_finish()}
          text={m.desk_finish_text()}
          onconfirm={() => desk.advance({ type: 'finishTournament' })}
        >
          {#each lostByFinishing(desk, rounds.length + 1) as loss (loss)}
            <Notice tone="warn">{loss}</Notice>
          {/each}
        </Option>
      {/if}
    {/if}
    {#if status !== 'cancelled'}
      <Option
        label={m.desk_cancel()}
        text={m.desk_cancel_text()}
        danger
        onconfirm={() => desk.advance({ type: 'cancelTournament' })}
      />
    {/if}
    {#if isOwner}
      <Option label={m.desk_delete()} text={m.desk_delete_text()} danger onconfirm={remove}>
        <Notice tone="warn">
          <strong>{settings.name}</strong>:
          {headcount(live.view.settings, live.participants.length)},
          {m.round_count({ count: rounds.length })}
        </Notice>
      </Option>
    {/if}
  </section>
{/if}
