<!-- @component Phones that ask to act for a listed Guest. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Badge from '$lib/ui/Badge.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Paged from '$lib/ui/Paged.svelte';
  import X from '@lucide/svelte/icons/x';
  import { getDesk } from '../desk.svelte.ts';

  const live = getTournament();
  const desk = getDesk();
  const { claims, guestsWithPhone } = $derived(desk.facts);

  const answer = (claim: number, approve: boolean): Promise<unknown> =>
    desk.send({ type: 'answerClaim', claim, approve });
</script>

{#if claims.length > 0}
  <section class="card stack" aria-label={m.desk_claims_label()}>
    <div role="status">
      <h2>{m.desk_claims({ count: claims.length })}</h2>
      <p class="small">{m.desk_claims_text()}</p>
    </div>
    <Paged items={claims} size={20}>
      {#snippet children(shown)}
        <ul role="list">
          {#each shown as { id, participant, code } (id)}
            {const name = $derived(live.nameOf(participant))}
            <li>
              <span class="numeral">{code}</span>
              <span class="who">
                <strong>{name}</strong>
                {#if guestsWithPhone.includes(participant)}
                  <Badge tone="bad">{m.desk_has_phone_already()}</Badge>
                {/if}
              </span>
              <Button
                size="small"
                variant="primary"
                aria-label={m.desk_approve_name({ name })}
                onclick={() => answer(id, true)}
              >
                {m.desk_approve()}
              </Button>
              <Button
                size="small"
                variant="ghost"
                icon={X}
                aria-label={m.desk_decline_name({ name })}
                onclick={() => answer(id, false)}
              />
            </li>
          {/each}
        </ul>
      {/snippet}
    </Paged>
  </section>
{/if}

<style>
  section.card {
    --gap: 0.4rem;
    padding: 1rem 0.6rem 0.6rem 1.25rem;
    background: var(--warn-soft);
    border-color: var(--amber);
  }

  h2 {
    font-size: 1.2rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding-block: 0.3rem;
  }

  .numeral {
    margin-right: 0.25rem;
    font-size: 1.7rem;
  }

  .who {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }
</style>
