import { partsAgainst } from './engine/against.ts';
import { runParts } from './measuring.ts';

/** `npm run bench -- engine-against FOLDER [PART...]` races the engine of another built checkout. */
export async function run([checkout, ...chosen]: string[]) {
  if (!checkout) throw new Error('Name the folder of a built checkout to compare with.');
  await runParts(await partsAgainst(checkout), chosen);
}
