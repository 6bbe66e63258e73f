<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import type { Situation } from '$view/situation.ts';
  import { currentPhase, isByPoints } from '$view/plan.ts';

  const { situation, onclose }: { situation?: Situation; onclose: () => void } = $props();

  const live = getTournament();
  const { view } = $derived(live);
  const consequence = $derived.by(() => {
    if (view.status === 'registration') return m.drop_before_start();
    if (!isByPoints(view, currentPhase(view))) return m.drop_forfeits();
    return situation?.kind === 'match' && !situation.match.wins
      ? m.drop_in_match()
      : m.drop_plain();
  });
</script>

<Confirm
  title={m.drop_question()}
  confirm={m.drop_confirm()}
  danger
  onconfirm={() => live.send({ type: 'drop' })}
  {onclose}
>
  <p>{consequence}</p>
</Confirm>
