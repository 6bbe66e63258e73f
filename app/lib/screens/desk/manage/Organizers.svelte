<script lang="ts">
  import { goto } from '$app/navigation';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { getDesk } from '../desk.svelte.ts';
  import AccountOption from './AccountOption.svelte';
  import AccountRow from './AccountRow.svelte';
  import Option from './Option.svelte';

  const live = getTournament();
  const desk = getDesk();

  const isOwner = $derived(live.viewer.organizer === 'owner');
  const { coOrganizers, handoverTo } = $derived(desk.facts);

  async function leave(): Promise<void> {
    await live.send({ type: 'stopOrganizing' });
    await goto('/', { replaceState: true });
  }
</script>

<section class="card stack" aria-label={m.desk_organizers()}>
  <h2>{m.desk_organizers()}</h2>
  <ul class="divided" role="list">
    <li class="row"><strong>{live.view.owner}</strong> <Badge>{m.desk_owner()}</Badge></li>
    {#each coOrganizers as name (name)}
      <AccountRow
        {name}
        onremove={isOwner
          ? () => desk.send({ type: 'removeCoOrganizer', username: name })
          : undefined}
      />
    {/each}
  </ul>
  <AccountOption
    type="addCoOrganizer"
    label={m.desk_add_co_organizer()}
    text={m.desk_co_organizer_text()}
  />
  {#if !isOwner}
    <Option label={m.desk_leave()} text={m.desk_leave_text()} danger onconfirm={leave} />
  {:else if handoverTo}
    <Notice tone="warn">
      <div class="row spread">
        <p>{m.desk_handover_pending({ name: handoverTo })}</p>
        <Button size="small" onclick={() => desk.send({ type: 'withdrawHandover' })}>
          {m.desk_handover_withdraw()}
        </Button>
      </div>
    </Notice>
  {:else}
    <AccountOption type="offerHandover" label={m.desk_handover()} text={m.desk_handover_text()} />
  {/if}
</section>

<style>
  section {
    margin-top: 1rem;
  }

  li {
    min-height: var(--tap);
  }
</style>
