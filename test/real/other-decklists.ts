// Reads each real list of a folder for its Game, and compares the counts with `expected.json` there.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { countOf, gameIds, gameOfList, inZones, parseDecklist, ZONES } from '../../engine/index.ts';

const folder = process.argv[2];
const read = (file) => readFileSync(join(folder, file), 'utf8');

function differences(text, expected) {
  const game = gameIds.includes(expected.game) ? expected.game : 'other';
  const list = parseDecklist(text, { game });
  const found = gameOfList(text) === game ? [] : [`looks like ${gameOfList(text)}`];
  if (game === 'other') return list.text === text ? found : [...found, 'is not kept as typed'];
  for (const zone of ZONES) {
    const entries = inZones(list.entries, zone);
    const [cards, distinct] = [expected.cards[zone] ?? 0, expected.distinct[zone] ?? 0];
    if (countOf(entries) !== cards || entries.length !== distinct)
      found.push(
        `${zone} has ${countOf(entries)} of ${entries.length}, not ${cards} of ${distinct}`,
      );
  }
  return found;
}

const cases = Object.entries(JSON.parse(read('expected.json')));
let agreeing = 0;
for (const [file, expected] of cases) {
  const found = differences(read(file), expected);
  if (found.length === 0) agreeing++;
  else console.log(`${file}: ${found.join('; ')}`);
}
console.log(`${agreeing} of ${cases.length} real lists of other games are read right`);
process.exitCode = agreeing > 0 && agreeing === cases.length ? 0 : 1;
