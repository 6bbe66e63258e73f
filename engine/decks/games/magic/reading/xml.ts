import { XMLParser, XMLValidator } from 'fast-xml-parser';
import type { Decklist } from '../../../decklist.ts';
import { DecklistError } from '../../../errors.ts';
import { Collector, type Found } from '../../../reading/collector.ts';
import { pileOf } from './headings.ts';

type Element = Record<string | symbol, unknown>;

const METADATA = XMLParser.getMetaDataSymbol() as symbol;

function childrenOf(parent: Element, tag: string): Element[] {
  return [parent[tag] ?? []].flat() as Element[];
}

const attribute = (element: Element, name: string): string => String(element[`@_${name}`] ?? '');

function documentOf(xml: string): Element {
  // No deck file declares entities, and expanding them is the one way to make XML slow.
  if (xml.includes('<!DOCTYPE')) throw new DecklistError('unknown-xml');
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) throw new DecklistError('broken-xml', verdict.err.line);
  const parser = new XMLParser({
    ignoreAttributes: false,
    parseTagValue: false,
    alwaysCreateTextNode: true,
    htmlEntities: true,
    captureMetaData: true,
  });
  try {
    return parser.parse(xml);
  } catch {
    // The XML is well-formed, but its nesting or its names fit no deck file.
    throw new DecklistError('unknown-xml');
  }
}

function mtgoCards(deck: Element): [Element, Found][] {
  return childrenOf(deck, 'Cards').map((card) => {
    const pile = /^true$/i.test(attribute(card, 'Sideboard')) ? 'sideboard' : 'main';
    return [card, { name: attribute(card, 'Name'), quantity: attribute(card, 'Quantity'), pile }];
  });
}

function cockatriceCards(deck: Element): [Element, Found][] {
  return childrenOf(deck, 'zone').flatMap((zone) =>
    childrenOf(zone, 'card').map((card): [Element, Found] => [
      card,
      {
        name: attribute(card, 'name'),
        quantity: attribute(card, 'number'),
        pile: pileOf(attribute(zone, 'name')) ?? 'outside',
        set: attribute(card, 'setShortName'),
        number: attribute(card, 'collectorNumber'),
      },
    ]),
  );
}

export function readXml(text: string): Decklist {
  const xml = text.trimStart();
  const document = documentOf(xml);
  const [mtgo] = childrenOf(document, 'Deck');
  const [cockatrice] = childrenOf(document, 'cockatrice_deck');
  const cards = mtgo ? mtgoCards(mtgo) : cockatrice && cockatriceCards(cockatrice);
  if (!cards) throw new DecklistError('unknown-xml');

  const collector = new Collector();
  collector.name(String(childrenOf(cockatrice ?? {}, 'deckname')[0]?.['#text'] ?? ''));
  let line = 1;
  let counted = 0;
  for (const [element, found] of cards) {
    const { startIndex } = element[METADATA] as { startIndex: number };
    const start = startIndex + text.length - xml.length;
    for (; counted < start; counted++) if (text[counted] === '\n') line++;
    collector.add(line, `${found.quantity} ${found.name}`, found);
  }
  return collector.list;
}
