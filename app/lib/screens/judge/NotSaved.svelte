<!-- @component The Results that were picked on this device and did not reach the server. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Queue from './Queue.svelte';
  import { forgetFailure, notSavedIn } from './saving.svelte.ts';

  const live = getTournament();
  const items = $derived(notSavedIn(live.id));
</script>

<Queue
  label={m.floor_entry_failed()}
  title={m.floor_entry_failed()}
  {items}
  keyOf={({ key }) => key}
>
  {#snippet number({ table })}<span class="visually-hidden">{m.table()}</span> {table}{/snippet}
  {#snippet who({ round, text, problem })}
    <strong class="clamp">{m.round_n({ round })}: {text}</strong>
    <span class="small muted">{problem}</span>
  {/snippet}
  {#snippet answers(item)}
    <Button onclick={() => forgetFailure(item)}>{m.understood()}</Button>
  {/snippet}
</Queue>
