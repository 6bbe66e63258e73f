<!-- @component Those who lose a pod's Match even if the rest of it draws. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import { untrack } from 'svelte';

  let { seats, forfeits = $bindable() }: { seats: ParticipantId[]; forfeits: ParticipantId[] } =
    $props();

  const live = getTournament();
  let open = $state(untrack(() => forfeits.length > 0));

  function mark(id: ParticipantId, on: boolean): void {
    forfeits = seats.filter((seat) => (seat === id ? on : forfeits.includes(seat)));
  }
</script>

<details bind:open>
  <summary class="small muted">{m.floor_pod_forfeits()}</summary>
  <p class="small muted">{m.floor_pod_forfeits_hint()}</p>
  {#each seats as id (id)}
    <Checkbox
      label={m.result_forfeits({ name: live.nameOf(id) })}
      bind:checked={() => forfeits.includes(id), (on) => mark(id, on)}
    />
  {/each}
</details>

<style>
  summary {
    padding-block: 0.35rem;
    text-align: center;
  }
</style>
