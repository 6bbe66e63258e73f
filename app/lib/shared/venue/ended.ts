import type { Status } from '$protocol/view.ts';

/** A listing has a Tournament's status, and no view to ask. */
export const hasEnded = ({ status }: { status: Status }): boolean =>
  status === 'finished' || status === 'cancelled';
