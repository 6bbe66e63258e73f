import { doubleElimination, singleElimination } from './elimination/index.ts';
import { roundRobin } from './round-robin/index.ts';
import { swiss } from './swiss/index.ts';
import type { System } from './system.ts';

const builtIn = {
  swiss,
  'round-robin': roundRobin,
  'single-elimination': singleElimination,
  'double-elimination': doubleElimination,
};

export type SystemId = keyof typeof builtIn;

export const systems: Record<SystemId, System> = builtIn;

export const systemIds = Object.keys(builtIn) as [SystemId, ...SystemId[]];
