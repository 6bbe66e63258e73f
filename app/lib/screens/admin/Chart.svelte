<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { formatDay } from '$lib/shared/text/format.ts';
  import type { StatisticsSnapshot } from '$protocol/answers.ts';
  import { SERIES } from './series.ts';

  /** The snapshots come oldest first, and there is at least one. */
  const { snapshots }: { snapshots: StatisticsSnapshot[] } = $props();

  const [LEFT, RIGHT, TOP, BOTTOM] = [48, 392, 10, 180];
  const STEPS = 4;

  const first = $derived(snapshots[0]!);
  const last = $derived(snapshots.at(-1)!);
  const step = $derived.by(() => {
    const counts = snapshots.flatMap(({ accounts, tournaments }) => [accounts, tournaments]);
    const least = Math.max(1, Math.max(...counts) / STEPS);
    const unit = 10 ** Math.floor(Math.log10(least));
    return Math.ceil(least / unit) * unit;
  });

  // Points are placed by date, so that days on which the server was off keep their room.
  function x(day: string): number {
    const span = Date.parse(last.day) - Date.parse(first.day);
    return RIGHT - (span && ((Date.parse(last.day) - Date.parse(day)) / span) * (RIGHT - LEFT));
  }
  const y = (count: number): number => BOTTOM - (count / (step * STEPS)) * (BOTTOM - TOP);
</script>

<svg viewBox="0 0 400 204" role="img" aria-label={m.admin_chart()}>
  {#each { length: STEPS + 1 }, line (line)}
    <path d="M{LEFT} {y(line * step)}H{RIGHT}" stroke="var(--line)" />
    <text x={LEFT - 6} y={y(line * step) + 4} text-anchor="end">{line * step}</text>
  {/each}
  {#if first !== last}<text x={LEFT} y="200">{formatDay(first.day)}</text>{/if}
  <text x={RIGHT} y="200" text-anchor="end">{formatDay(last.day)}</text>
  {#each SERIES as { key, colour, dashes } (key)}
    <polyline
      points={snapshots.map((snapshot) => `${x(snapshot.day)},${y(snapshot[key])}`).join(' ')}
      stroke={colour}
      stroke-dasharray={dashes}
    />
    <circle cx={RIGHT} cy={y(last[key])} r="3.5" fill={colour} />
  {/each}
</svg>

<style>
  text {
    font-size: 13px;
    fill: var(--muted);
  }

  polyline {
    fill: none;
    stroke-width: 2.25;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
