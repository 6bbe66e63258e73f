/** `npm run bench -- decks [parser|start|catalogue]` */
import { catalogue } from './decks/catalogue.ts';
import { parser } from './decks/parser.ts';
import { start } from './decks/start.ts';

const PARTS = { parser, start, catalogue };

export async function run(names: string[]) {
  for (const name of names.length > 0 ? names : Object.keys(PARTS)) await PARTS[name]();
}
