import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { refuse } from '../../protocol/refusals.ts';
import { PROBLEM_LENGTH } from '../format.ts';

export type Element = Record<string, unknown>;

const MOST_NESTED = 20;

const refuseBroken = (problem: string): never =>
  refuse('import-broken', { problem: problem.replace(/\s+/g, ' ').slice(0, PROBLEM_LENGTH) });

export function parseXml(xml: string): Element {
  // None of these programs declares entities, and expanding them can take any amount of memory.
  if (/<!(DOCTYPE|ENTITY)/i.test(xml)) refuse('import-entities');
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) refuseBroken(`line ${verdict.err.line}: ${verdict.err.msg}`);
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    parseTagValue: false,
    alwaysCreateTextNode: true,
    // This option also turns on numeric references, such as &#233;.
    htmlEntities: true,
    maxNestedTags: MOST_NESTED,
  });
  try {
    return parser.parse(xml);
  } catch (error) {
    return refuseBroken((error as Error).message);
  }
}

/** Returns every element at the end of a path of tags. */
export const all = (root: Element, ...path: string[]): Element[] =>
  path.reduce<Element[]>(
    (parents, tag) =>
      parents.flatMap<Element>((parent) => (parent[tag] ?? []) as Element | Element[]),
    [root],
  );

export const has = (root: Element, ...path: string[]): boolean => all(root, ...path).length > 0;

/** Returns an empty element if there is none at the path. */
export const first = (root: Element, ...path: string[]): Element => all(root, ...path)[0] ?? {};

export const textOf = (root: Element, ...path: string[]): string =>
  String(first(root, ...path)['#text'] ?? '');

export const attribute = (element: Element, name: string): string =>
  String(element[`@${name}`] ?? '');

export const isTrue = (text: string): boolean => text.toLowerCase() === 'true';
