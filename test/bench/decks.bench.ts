/** `npm run bench -- decks [parser|start|catalogue]` */
import { catalogue } from './decks/catalogue.ts';
import { parser } from './decks/parser.ts';
import { start } from './decks/start.ts';
import { runParts } from './measuring.ts';

export const run = (chosen: string[]) => runParts({ parser, start, catalogue }, chosen);
