<!-- @component Adds a plain clock to the wall, or changes one. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { randomId } from '$lib/shared/api/commands.ts';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { PlainClock } from '$protocol/walls.ts';
  import { untrack } from 'svelte';
  import type { OwnWall } from './own-wall.svelte.ts';
  import RangeFields from './RangeFields.svelte';

  const { wall, plain, onclose }: { wall: OwnWall; plain?: PlainClock; onclose: () => void } =
    $props();

  const MINUTE_MS = 60_000;
  const USUAL_MINUTES = 50;

  const before = untrack(() => plain);
  const id = before?.id ?? randomId();
  let name = $state(before?.name ?? '');
  let minutes = $state(before ? Math.ceil(before.lengthMs / MINUTE_MS) : USUAL_MINUTES);
  let firstTable = $state(before?.tables?.firstTable ?? null);
  let lastTable = $state(before?.tables?.lastTable ?? null);

  const save = (): Promise<void> =>
    wall.change('PUT', `/clocks/${id}`, {
      name,
      lengthMs: minutes * MINUTE_MS,
      tables: firstTable && lastTable ? { firstTable, lastTable } : null,
    });
</script>

<Confirm
  title={m.plain_clock()}
  confirm={before ? m.plain_clock_save() : m.wall_put_on()}
  onconfirm={save}
  {onclose}
>
  <TextField
    label={m.plain_clock_name()}
    required
    maxlength={LIMITS.nameLength}
    bind:value={name}
  />
  <NumberField
    label={m.settings_round_minutes()}
    required
    min="1"
    max={LIMITS.roundLengthMs / MINUTE_MS}
    bind:value={minutes}
  />
  <RangeFields bind:firstTable bind:lastTable />
  <p class="small muted">{m.plain_clock_tables_hint()}</p>
</Confirm>
