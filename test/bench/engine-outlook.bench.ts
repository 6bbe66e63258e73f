import { calibration, eventsIn, simulatedEvents } from './engine/calibration.ts';
import { runParts } from './measuring.ts';

const SIMULATED = 240;

/**
 * `npm run bench -- engine-outlook FOLDER [last | before]` checks the cut outlook on a folder of
 * finished records, each bare or under `record`. In place of a folder, `simulated` makes some up.
 */
export async function run([folder, ...chosen]: string[]) {
  if (!folder) throw new Error('Name a folder of events, or "simulated".');
  const ended = [...(folder === 'simulated' ? simulatedEvents(SIMULATED) : eventsIn(folder))];
  await runParts(
    { last: () => calibration(ended, 0), before: () => calibration(ended, 1) },
    chosen,
  );
}
