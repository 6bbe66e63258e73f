<!-- @component Tells somebody who still sees the Tournament why they can do less in it. -->
<script lang="ts">
  import { page } from '$app/state';
  import { accountPath } from '$lib/shared/api/links.ts';
  import { lossIn } from '$lib/live/loss.svelte.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { explainLoss } from './explain-loss.ts';

  const live = getTournament();

  const loss = $derived(lossIn(live.id));
  const fate = $derived.by(() => {
    if (loss?.role !== 'participant') return undefined;
    const listed = live.participantsById.get(loss.participant ?? '');
    if (!listed) return 'removed';
    return listed.account ? undefined : 'replaced';
  });
  const explained = $derived(explainLoss({ me: page.data.me, loss, fate, isInSight: true }));
</script>

{#if explained}
  <Notice tone="warn">
    <div class="stack" style:--gap="0.4rem" role="alert">
      <strong>{explained.title}</strong>
      <p>{explained.message}</p>
      {#if explained.offersSignIn}
        <Button variant="primary" href={accountPath('/sign-in', page.url)}>{m.sign_in()}</Button>
      {/if}
    </div>
  </Notice>
{/if}
