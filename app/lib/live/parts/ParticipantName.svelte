<!-- @component An Account's name leads to its profile. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { profilePath } from '$lib/shared/api/links.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';

  const { id }: { id: ParticipantId } = $props();

  const live = getTournament();
  const listed = $derived(live.participantsById.get(id));
  // A real name is no username, and must not lead to one.
  const participant = $derived(listed?.hasRealName ? undefined : listed);
</script>

<!-- A short name is no username, and the profile would tell the full one. -->
{#if !live.view.settings.shortNames && participant?.account}
  <a href={profilePath(participant.name)}>{live.nameOf(id)}</a>
{:else}
  {live.nameOf(id)}
{/if}

<style>
  a {
    color: inherit;
    text-decoration-color: var(--line-strong);
  }
</style>
