// Imports each real TOM file of a folder, and compares every Division with the places that TOM wrote.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { standingsWithNames } from '../../server/reports/standings.ts';
import { pastOf } from '../../server/transfer/history.ts';
import { readImport } from '../../server/transfer/read.ts';
import { all, attribute, parseXml, textOf } from '../../server/transfer/tools/xml.ts';

const DIVISIONS = ['Juniors', 'Seniors', 'Masters'];

function differencesIn(bytes: Buffer) {
  const [{ file }] = readImport(bytes);
  const { view } = pastOf(file, { id: '', owner: { id: '', username: '' } }).tournament;
  const xml = parseXml(bytes.toString());
  const names = new Map(
    all(xml, 'tournament', 'players', 'player').map((player) => [
      attribute(player, 'userid'),
      `${textOf(player, 'firstname')} ${textOf(player, 'lastname')}`,
    ]),
  );
  return DIVISIONS.flatMap((division, category) => {
    const published = all(xml, 'tournament', 'standings', 'pod')
      .filter((pod) => attribute(pod, 'category') === String(category))
      .flatMap((pod) => all(pod, 'player'))
      .map((player) => `${attribute(player, 'place')}. ${names.get(attribute(player, 'id'))}`);
    const ours = standingsWithNames(view, division)
      .sort((a, b) => a.place - b.place)
      .map(({ place, name }) => `${place}. ${name}`);
    return String(ours) === String(published) ? [] : `${division}: ${ours}, published ${published}`;
  });
}

const folder = process.argv[2];
const files = readdirSync(folder).filter((name) => name.endsWith('.tdf'));
const agreeing = files.filter((name) => {
  const differences = differencesIn(readFileSync(join(folder, name)));
  for (const difference of differences) console.log(`${name}, ${difference}`);
  return differences.length === 0;
});
console.log(`${agreeing.length} of ${files.length} TOM files give each Division its places`);
process.exitCode = files.length > 0 && agreeing.length === files.length ? 0 : 1;
