<!-- @component A Participant's real name for this event, and their publisher's player id. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Form from '$lib/shared/ui/Form.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { ParticipantView } from '$protocol/view.ts';
  import { untrack } from 'svelte';

  interface Props {
    participant: ParticipantView;
    /** A player is not shown the id that they gave, so for them this is empty. */
    playerId?: string;
    idHint: string;
    ondone: () => void;
  }

  const { participant, playerId: known = '', idHint, ondone }: Props = $props();

  const live = getTournament();
  const first = untrack(() => ({
    realName: participant.hasRealName ? participant.name : '',
    playerId: known,
  }));
  let realName = $state(first.realName);
  let playerId = $state(first.playerId);

  async function save(): Promise<void> {
    // What was left alone is not sent, since somebody else may have changed it meanwhile.
    await live.send({
      type: 'setIdentity',
      participant: participant.id,
      ...(realName !== first.realName && { realName: realName.trim() || null }),
      ...(playerId !== first.playerId && { playerId: playerId.trim() || null }),
    });
    ondone();
  }
</script>

<Form submit={m.desk_save()} onsubmit={save}>
  {#if participant.account}
    <TextField
      label={m.identity_real_name()}
      hint={m.identity_real_name_hint()}
      maxlength={LIMITS.nameLength}
      autocomplete="off"
      bind:value={realName}
    />
  {/if}
  <TextField
    label={m.identity_player_id()}
    hint={idHint}
    maxlength={LIMITS.playerIdLength}
    autocomplete="off"
    autocapitalize="off"
    bind:value={playerId}
  />
</Form>
