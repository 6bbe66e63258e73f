// Bold text in the manual quotes a label, so renaming a button must not leave the manual behind.
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { ENGLISH } from './english.ts';
import { PAGES, tokensOf } from './manual.ts';

const test = suite("The manual's labels");

/** These pages describe no screen, and may use bold for emphasis. */
const WITHOUT_LABELS = ['README.md', 'docs/architecture.md', 'docs/figures.md'];

/** The manual fills a label's placeholders only with these, so that a pattern matches little else. */
const EXAMPLE = String.raw`(\d+|round \d+|Day 2|Ada|Drafting|Deckbuilding)`;

const patterns = Object.values(ENGLISH)
  .flat()
  .map((text) => text.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(/{\w+}/g, EXAMPLE))
  .map((pattern) => new RegExp(`^${pattern}$`));

const isLabel = (text: string) => patterns.some((pattern) => pattern.test(text));

test('a label is recognized only as the screen has it', () => {
  assert.ok(isLabel('Pair round 1'));
  assert.not(isLabel('Pair everybody'));
  assert.not(isLabel('pair round 1'));
});

test('everything in bold is an English message', () => {
  const faults = PAGES.filter((page) => !WITHOUT_LABELS.includes(page)).flatMap((page) =>
    tokensOf(page, 'strong').flatMap(({ text }) => (isLabel(text) ? [] : `${page}: ${text}`)),
  );
  assert.equal(faults, []);
});

test.run();
