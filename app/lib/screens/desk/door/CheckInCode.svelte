<!-- @component The desk can say the code aloud, where there is no venue screen. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { loadWayIn } from '$lib/live/way-in.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { keepTrying } from '$lib/shared/api/healing.ts';
  import { onMount } from 'svelte';

  const live = getTournament();
  let code = $state<string | null>();

  onMount(() =>
    keepTrying(async () => Boolean((code = (await loadWayIn(fetch, live.id))?.checkInCode))),
  );
</script>

<section class="card" aria-label={m.door_code()}>
  <div>
    <h2>{m.door_code()}</h2>
    <p class="small muted">{m.door_code_text()}</p>
  </div>
  <strong class="numeral">{code?.toUpperCase()}</strong>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem 1rem;
  }

  div {
    flex: 1 1 12rem;
  }

  strong {
    flex: none;
    font-size: 2.25rem;
    letter-spacing: 0.08em;
  }
</style>
