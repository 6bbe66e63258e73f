import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { standings } from '../../engine/index.ts';
import { Refused } from '../../server/protocol/refusals.ts';
import { plainRecord } from '../../server/reports/standings.ts';
import { pastOf } from '../../server/transfer/history.ts';
import { readImport } from '../../server/transfer/read.ts';
import { konamiFile, tomFile, werFile } from '../support/other-programs.ts';
import { holds } from '../support/property.ts';

const test = suite('Files of other programs');
const identity = { id: 'imported', owner: { id: 'owner', username: 'Owner' } };

// prettier-ignore
const FILES = {
  TOM: tomFile([{ category: 2, players: [1, 2, 3, 4, 5], rounds: [
    [3, [1, 1, 2], [2, 3, 4], [5, 5]],
    [3, [3, 1, 4], [1, 5, 2], [5, 3]],
    [1, [1, 1, 4]],
  ] }]),
  Konami: konamiFile([
    [1, 1, 2, 'Winner', 1], [1, 3, 4, 'Draw', 0], [1, 5, 0, 'Winner', 5],
    [2, 1, 5, 'Winner', 1, true],
  ]),
  WER: werFile([
    [[1, 1, 2, 2, 1], [2, 3, 4, 1, 1, 1], [3, 5, 0, 2, 0]],
    [[1, 5, 1, 2, 0], [1, 3, 2, 2, 0], [3, 4, 0, 2, 0]],
  ]),
};

/** Attributes' values, texts, and elements that hold no other. */
const PARTS = [/(?<==")[^"]*(?=")/g, /(?<=>)[^<>\s][^<>]*(?=<)/g, /<\w[^<>]*(\/>|>[^<>]*<\/\w+>)/g];
const VALUES = ['', ' ', ...'012358', '-1', '1.5', '1e9', '701', 'True', '__proto__', '&#0;', '<'];
const edits = fc.tuple(fc.constantFrom(...PARTS), fc.nat(), fc.constantFrom(...VALUES, 'twice'));

function edited(file, [pattern, place, value]) {
  const parts = [...file.matchAll(pattern)];
  if (parts.length === 0) return file;
  const { 0: part, index } = parts[place % parts.length];
  const replacement = value === 'twice' ? part + part : value;
  return file.slice(0, index) + replacement + file.slice(index + part.length);
}

function importWithStandings(text) {
  for (const { file } of readImport(Buffer.from(text))) {
    const { view } = pastOf(file, identity).tournament;
    const rows = standings(plainRecord(view));
    assert.is(rows.length, view.participants.length);
    assert.ok(rows.every(({ points }) => Number.isFinite(points)));
  }
}

for (const [program, file] of Object.entries(FILES)) {
  test(`a ${program} file changed at random is refused, or has standings`, () => {
    importWithStandings(file);
    const outcomes = new Set();
    holds(200, fc.array(edits, { minLength: 1, maxLength: 3 }), (some) => {
      try {
        importWithStandings(some.reduce(edited, file));
        outcomes.add('imported');
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        outcomes.add('refused');
      }
    });
    assert.equal([...outcomes].sort(), ['imported', 'refused']);
  });
}

test.run();
