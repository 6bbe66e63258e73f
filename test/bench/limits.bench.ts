// Floods and the largest files, against the limits as they are. Linux only: memory is read from
// /proc. `npm run bench -- limits [lists] [socket] [imports] [crowd]`
import { runParts } from './measuring.ts';
import { crowd, socket } from './limits/floods.ts';
import { imports, lists } from './limits/files.ts';

export const run = (chosen: string[]) => runParts({ lists, socket, imports, crowd }, chosen);
