<script lang="ts">
  import Clock from '$lib/live/parts/Clock.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import { rangeText } from '$lib/shared/venue/tables.ts';
  import type { PlainClock } from '$protocol/walls.ts';
  import { timeLeftMs } from '$view/progress.ts';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import ClockDialog from './ClockDialog.svelte';
  import type { OwnWall } from './own-wall.svelte.ts';
  import Row from './Row.svelte';

  const { wall, plain }: { wall: OwnWall; plain: PlainClock } = $props();
  const { id, name, colour, clock, lengthMs, tables } = $derived(plain);

  let isEditing = $state(false);
  let question = $state.raw<{ title: string; run: () => Promise<void> }>();

  const isHeld = $derived('heldMs' in clock);
  const left = $derived(timeLeftMs(clock, wall.now));

  const step = (change: object): Promise<void> => wall.change('PATCH', `/clocks/${id}`, change);

  /** Nothing else remembers the time left, so a Round that is being played is asked about. */
  async function giveUpTime(title: string, run: () => Promise<void>): Promise<void> {
    if (left > 0 && left < lengthMs) question = { title, run };
    else await run();
  }
</script>

<Row
  {name}
  {colour}
  facts={[m.plain_clock(), rangeText(tables)]}
  edit={m.plain_clock_change()}
  onedit={() => (isEditing = true)}
  onremove={() => giveUpTime(m.wall_take_off(), () => wall.change('DELETE', `/clocks/${id}`))}
>
  <div class="controls row spread">
    <div class="buttons row" role="group" aria-label={m.desk_clock()}>
      <Button size="small" icon={isHeld ? Play : Pause} onclick={() => step({ run: isHeld })}>
        {isHeld ? m.plain_clock_start() : m.plain_clock_hold()}
      </Button>
      <Button
        size="small"
        aria-label={m.desk_clock_less()}
        onclick={() => step({ addMs: -60_000 })}
      >
        −1
      </Button>
      <Button
        size="small"
        aria-label={m.desk_clock_more({ count: 1 })}
        onclick={() => step({ addMs: 60_000 })}
      >
        +1
      </Button>
      <Button
        size="small"
        icon={RotateCcw}
        onclick={() =>
          giveUpTime(m.plain_clock_reset(), () => step({ run: false, leftMs: lengthMs }))}
      >
        {m.plain_clock_reset()}
      </Button>
    </div>
    <div class="time"><Clock of={{ clock, now: wall.now }} /></div>
  </div>
</Row>

{#if isEditing}<ClockDialog {wall} {plain} onclose={() => (isEditing = false)} />{/if}
{#if question}
  <Confirm
    title={question.title}
    confirm={question.title}
    onconfirm={question.run}
    onclose={() => (question = undefined)}
  >
    <p>{m.plain_clock_time_lost({ name })}</p>
  </Confirm>
{/if}

<style>
  .controls {
    align-items: end;
    padding-right: 0.75rem;
  }

  .buttons {
    --gap: 0.3rem;
  }

  .time {
    display: flex;
    margin-left: auto;
    font-size: 2.5rem;
  }
</style>
