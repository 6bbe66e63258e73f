/**
 * The longest task on each screen's main thread, late in an event:
 * `npm run bench -- phone [--sizes 16,2000] [--kinds swiss,pods] [--screens phone,desk] [--slowdown 4]`.
 * `--only REGEXP` picks figures by name.
 * `--traces FOLDER` keeps a trace of each figure, with stacks, for the browser's performance panel.
 */
import { parseArgs } from 'node:util';
import { launchChromium } from '../support/browser.ts';
import { TestServer } from '../support/server.ts';
import { verdict } from './measuring.ts';
import { KINDS, LateEvent } from './phone/late-event.ts';
import { measureScreens } from './phone/screens.ts';

const GOAL = { players: 2_000, slowdown: 4, ms: 50 };

export async function run(args: string[]) {
  const { values } = parseArgs({
    args,
    options: {
      sizes: { type: 'string', default: '16,200,2000,10000' },
      kinds: { type: 'string', default: Object.keys(KINDS).join() },
      screens: { type: 'string', default: 'phone,venue,desk' },
      only: { type: 'string', default: '' },
      slowdown: { type: 'string', default: '4' },
      traces: { type: 'string' },
    },
  });
  const server = await TestServer.start();
  const browser = await launchChromium();
  const options = { ...values, only: new RegExp(values.only), slowdown: Number(values.slowdown) };
  console.log(`Chromium ${browser.version()}, phones slowed ${options.slowdown} times. In ms.`);

  for (const kind of values.kinds.split(',')) {
    for (const players of values.sizes.split(',').map(Number)) {
      const late = await LateEvent.create(server, players, kind);
      console.log(`\n${`${kind}, ${players} players`.padEnd(40)}median   worst     CPU`);
      for await (const { name, median, worst, cpu } of measureScreens(browser, late, options)) {
        const hasGoal =
          players === GOAL.players &&
          options.slowdown === GOAL.slowdown &&
          /^phone.*Result/.test(name);
        const figures = [median, worst, cpu].map((ms) => ms.toFixed(0).padStart(8)).join('');
        console.log(`${name.padEnd(38)}${figures}  ${hasGoal ? verdict(worst <= GOAL.ms) : ''}`);
      }
    }
  }
  await browser.close();
  await server.stop();
}
