import { readFileSync } from 'node:fs';
import { megabytes } from '../measuring.ts';

function read(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    // The process has ended.
    return '';
  }
}

/** Of a process and all that it has started. */
export function residentBytes(pid) {
  const own = 1024 * Number(/VmRSS:\s+(\d+)/.exec(read(`/proc/${pid}/status`))?.[1] ?? 0);
  const children = read(`/proc/${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return children.reduce((sum, child) => sum + residentBytes(child), own);
}

/** What the work gives, and the most memory that the process has above `idle` meanwhile. */
export async function peakDuring(pid, idle: number, work) {
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, residentBytes(pid))), 20);
  const result = await work().finally(() => clearInterval(timer));
  return [result, megabytes(Math.max(0, peak - idle))];
}
