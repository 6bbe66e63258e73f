<!-- @component Asks for consent to open lists, for a list that was registered without it. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import type { Command } from '$tournament/commands.ts';
  import type { Settings } from '$protocol/settings.ts';
  import { readersText } from './list-rules.ts';

  const {
    participant,
    send,
  }: { participant: string; send: (command: Command) => Promise<unknown> } = $props();

  const live = getTournament();
  /** The settings are held while the question is open, so that the answer is to what it says. */
  let asked = $state.raw<Settings>();

  const isOwn = $derived(participant === live.viewer.participant);
</script>

<p>{isOwn ? m.lists_consent_own() : m.lists_consent_guest()}</p>
<div>
  <Button variant="primary" onclick={() => (asked = live.view.settings)}>
    {m.lists_open_it()}
  </Button>
</div>

{#if asked}
  <Confirm
    title={m.lists_open_question()}
    confirm={m.lists_open_it()}
    onconfirm={() => send({ type: 'openList', participant, to: asked!.openLists })}
    onclose={() => (asked = undefined)}
  >
    <p>{readersText(asked)}</p>
  </Confirm>
{/if}
