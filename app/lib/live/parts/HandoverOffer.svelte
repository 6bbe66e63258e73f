<!-- @component Lets the Account that was offered the Tournament answer. Others see nothing. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';

  const live = getTournament();
</script>

{#if live.viewer.handoverOffered}
  <Notice tone="warn">
    <div class="row spread">
      <p>{m.handover_offer({ name: live.view.owner ?? '' })}</p>
      <div class="row">
        {#each [true, false] as accept (accept)}
          <Button size="small" onclick={() => live.send({ type: 'answerHandover', accept })}>
            {accept ? m.handover_accept() : m.handover_decline()}
          </Button>
        {/each}
      </div>
    </div>
  </Notice>
{/if}
