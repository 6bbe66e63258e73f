<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import LinkBox from '$lib/shared/ui/LinkBox.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { GuestLinksReader } from '$lib/live/guest-links.svelte.ts';

  const { id }: { id: ParticipantId } = $props();

  const live = getTournament();
  let reader = $state.raw(new GuestLinksReader(live.id));
  const path = $derived(reader.links[id]);
  $effect(() => reader.read());

  async function replace(): Promise<void> {
    await live.send({ type: 'replaceGuestLink', participant: id });
    reader = new GuestLinksReader(live.id);
  }
</script>

<p>{m.desk_personal_link_text({ name: live.nameOf(id) })}</p>
{#if reader.problem}
  <Notice tone="bad">{reader.problem}</Notice>
{:else if path}
  <LinkBox
    label={m.desk_personal_link()}
    {path}
    warning={m.desk_replace_personal()}
    onreplace={replace}
  />
{/if}
