import type { DeckEntry } from '../../decklist.ts';
import { countedLines } from '../../reading/patterns.ts';
import { cardKeyOf } from '../../tally.ts';
import type { Certainty, Game } from '../game.ts';
import { arenaText, mtgoText } from './export.ts';
import { checkDeck } from './legality.ts';
import { printingText } from './printings.ts';
import { readCsv } from './reading/csv.ts';
import { readText } from './reading/text.ts';
import { readXml } from './reading/xml.ts';

const MARKS = { commander: ' *CMDR*', companion: ' *CMPN*', main: '', extra: '', sideboard: '' };

const BASIC_LAND = /^(?:Snow-Covered )?(Plains|Island|Swamp|Mountain|Forest)(?:$| [([|<*])/i;
const OWN_HEADING = /^\W{0,3}(?:commander|companion|sideboard|creatures|lands)\b[\W\d]*$|^SB: /i;
const OWN_XML = /<(?:Cards CatID|cockatrice_deck)\b/;
// Yu-Gi-Oh! has a Forest and a Mountain too, and allows this many of each.
const MOST_FIELD_SPELLS = 3;

function recognizes(lines: string[]): Certainty | undefined {
  const hasLands = countedLines(lines).some(({ name, quantity }) => {
    const land = BASIC_LAND.exec(name)?.[1];
    return land && (quantity > MOST_FIELD_SPELLS || !/forest|mountain/i.test(land));
  });
  if (hasLands || lines.some((line) => OWN_XML.test(line))) return 'sure';
  return lines.some((line) => OWN_HEADING.test(line.trim())) ? 'likely' : undefined;
}

function lineOf(entry: DeckEntry): string {
  const { quantity, name, zone } = entry;
  const card = `${quantity} ${name} ${printingText(entry)}`.trimEnd() + MARKS[zone];
  return zone === 'sideboard' ? `SB: ${card}` : card;
}

export const magic: Game = {
  hasCatalogue: true,
  recognizes,
  read(lines) {
    const first = lines.find((line) => line.trim() !== '');
    if (first?.trimStart().startsWith('<')) return readXml(lines.join('\n'));
    return readCsv(lines) ?? readText(lines);
  },
  cardKey: cardKeyOf,
  check: checkDeck,
  exports: (entries) => ({ arena: arenaText(entries), mtgo: mtgoText(entries) }),
  // Unlike Arena's text it keeps the list's order, which tells an unmarked commander.
  asText: (entries) => entries.map(lineOf).join('\n'),
};
