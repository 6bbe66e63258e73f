<!-- @component Those who are in no Division yet, each placed by a year of birth or a tap. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { inFull } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { hasAgeDivisions } from '$view/ages.ts';
  import { getDesk } from '../desk.svelte.ts';
  import { unplacedIn } from './unplaced.ts';

  const live = getTournament();
  const desk = getDesk();

  const { settings } = $derived(live.view);
  const unplaced = $derived(unplacedIn(live.view));
  const oldest = $derived(settings.divisions.at(-1)!);

  const place = (participants: ParticipantId[], division: string): Promise<unknown> =>
    desk.send({ type: 'setDivision', participants, division });

  /** The fourth digit saves the year and moves on, so that a list is typed without a pause. */
  async function typed(field: HTMLInputElement, participant: ParticipantId): Promise<void> {
    if (!/^\d{4}$/.test(field.value)) return;
    field.closest('li')?.nextElementSibling?.querySelector('input')?.focus();
    await new Action().run(async () => {
      await desk.send({ type: 'editParticipant', participant, birthYear: Number(field.value) });
      const { division } = live.participantsById.get(participant) ?? {};
      if (division) toast(`${live.nameOf(participant)}: ${division}`);
    });
  }
</script>

{#if unplaced.length > 0}
  <Notice tone="warn">
    {m.unplaced({
      count: unplaced.length,
      players: headcount(live.view.settings, unplaced.length),
    })}
  </Notice>
  <Paged items={unplaced} size={8}>
    {#snippet children(shown)}
      <ul class="divided" role="list" aria-label={m.no_division()}>
        {#each shown as listed (listed.id)}
          {const { id, name } = $derived(inFull(live, listed))}
          <li class="row">
            <strong class="truncate">{name}</strong>
            {#if hasAgeDivisions(settings)}
              <input
                inputmode="numeric"
                maxlength="4"
                autocomplete="off"
                placeholder={m.birth_year()}
                aria-label="{name}: {m.birth_year()}"
                disabled={!hydration.done}
                oninput={({ currentTarget }) => typed(currentTarget, id)}
              />
            {:else}
              {#each settings.divisions as division (division)}
                <Button
                  size="small"
                  aria-label="{name}: {division}"
                  onclick={() => place([id], division)}
                >
                  {division}
                </Button>
              {/each}
            {/if}
          </li>
        {/each}
      </ul>
    {/snippet}
  </Paged>
  <div>
    <Button
      size="small"
      onclick={() =>
        place(
          unplaced.map(({ id }) => id),
          oldest,
        )}
    >
      {m.unplaced_all({ count: unplaced.length, division: oldest })}
    </Button>
  </div>
{/if}

<style>
  li {
    padding-block: 0.35rem;
  }

  strong {
    flex: 1 1 8rem;
    font-weight: 560;
  }

  input {
    width: 8.5rem;
  }
</style>
