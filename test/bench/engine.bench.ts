import { outlook } from './engine/outlook.ts';
import { peers } from './engine/peers.ts';
import { gaps, pods } from './engine/quality.ts';
import { scaling } from './engine/scaling.ts';

const parts: Record<string, () => void> = { peers, scaling, gaps, pods, outlook };

/** `npm run bench -- engine pods gaps` runs only those parts. */
export function run(chosen: string[]) {
  const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
  if (unknown) {
    console.error(`There is no part "${unknown}". The parts are: ${Object.keys(parts).join(', ')}`);
    process.exitCode = 1;
    return;
  }
  for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) parts[name]();
}
