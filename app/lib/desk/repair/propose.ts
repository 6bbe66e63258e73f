import type { LiveDesk } from '../desk.svelte.ts';

export async function proposeRepair(desk: LiveDesk, tables?: number[]): Promise<void> {
  await desk.send({ type: 'proposeRepair', round: desk.step.round, tables });
  desk.isRepairing = true;
}
