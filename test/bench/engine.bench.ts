import { outlook } from './engine/outlook.ts';
import { peers } from './engine/peers.ts';
import { drafts, phases } from './engine/phases.ts';
import { gaps, pods } from './engine/quality.ts';
import { scaling } from './engine/scaling.ts';
import { runParts } from './measuring.ts';

/** `npm run bench -- engine pods gaps` runs only those parts. */
export const run = (chosen: string[]) =>
  runParts({ peers, scaling, drafts, phases, gaps, pods, outlook }, chosen);
