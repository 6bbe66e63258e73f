<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { failureText, request, tournamentApi } from '$lib/api/client.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import LinkBox from '$lib/ui/LinkBox.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import type { GuestLinks } from '$protocol/answers.ts';

  const { id }: { id: ParticipantId } = $props();

  const live = getTournament();
  const fetchLinks = (): Promise<GuestLinks> =>
    request<GuestLinks>('GET', `${tournamentApi(live.id)}/guest-links`);
  let links = $state.raw(fetchLinks());

  async function replace(): Promise<void> {
    await live.send({ type: 'replaceGuestLink', participant: id });
    links = fetchLinks();
  }
</script>

<p>{m.desk_personal_link_text({ name: live.nameOf(id) })}</p>
{#await links then paths}
  {#if paths[id]}
    <LinkBox
      label={m.desk_personal_link()}
      path={paths[id]}
      warning={m.desk_replace_personal()}
      onreplace={replace}
    />
  {/if}
{:catch failure}
  <Notice tone="bad">{failureText(failure)}</Notice>
{/await}
