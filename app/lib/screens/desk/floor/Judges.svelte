<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import LinkBox from '$lib/shared/ui/LinkBox.svelte';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { getDesk } from '../desk.svelte.ts';
  import AccountOption from '../manage/AccountOption.svelte';
  import AccountRow from '../manage/AccountRow.svelte';

  const live = getTournament();
  const desk = getDesk();
  let showsLink = $state(false);
</script>

<section class="card stack" aria-label={m.floor_judges()}>
  <h2>{m.floor_judges()}</h2>
  {#if desk.facts.judges.length > 0}
    <ul class="divided" role="list">
      {#each desk.facts.judges as name (name)}
        <AccountRow {name} onremove={() => desk.send({ type: 'removeJudge', username: name })} />
      {/each}
    </ul>
    <Button icon={QrCode} onclick={() => (showsLink = true)}>{m.floor_judge_link()}</Button>
  {/if}
  <AccountOption type="addJudge" label={m.floor_add_judge()} text={m.floor_judges_text()} />
</section>

{#if showsLink}
  <Dialog title={m.floor_judge_link()} onclose={() => (showsLink = false)}>
    <p>{m.floor_judge_link_text()}</p>
    <LinkBox label={m.floor_judge_link()} path="/t/{live.id}/judge" />
  </Dialog>
{/if}
