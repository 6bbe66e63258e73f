// Takes the manual's pictures. `npm run pictures -- draft door` takes only those.
import { SCENES } from './scenes.ts';
import { openStudio } from './studio.ts';

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in SCENES));
if (unknown) {
  console.error(`There is no picture "${unknown}". Choose from ${Object.keys(SCENES).join(', ')}.`);
  process.exit(1);
}

const studio = await openStudio();
try {
  for (const name of asked.length > 0 ? asked : Object.keys(SCENES)) {
    const path = `docs/pictures/${name}.png`;
    await studio.shoot(await SCENES[name](studio), path);
    console.log(path);
  }
} finally {
  await studio.close();
}
