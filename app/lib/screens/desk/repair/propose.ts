import type { LiveDesk } from '../desk.svelte.ts';

export async function proposeRepair(
  desk: LiveDesk,
  wishes?: { tables: number[]; keep?: number[] },
): Promise<void> {
  await desk.send({ type: 'proposeRepair', round: desk.step.round, ...wishes });
  desk.isRepairing = true;
}
