import { event, play } from '../../engine/support/events.ts';
import { report, rounded } from '../measuring.ts';
import { engine, onFreshRecord, race } from './measure.ts';

/** For the Participant in the last place of the cut, with every Match of the Round open. */
function measure(ruleset: 'mtr' | 'topdeck', size: number, swissRounds: number, round: number) {
  const before = play(
    event(size, { ruleset, swissRounds }),
    round - 1,
    { draws: 0.08 },
    engine.pairNextRound,
  );
  const record = engine.addRound(before, engine.pairNextRound(before));
  const query = { id: engine.standings(record)[7].id, cut: 8 };
  const [ms] = race([onFreshRecord(record, (fresh) => engine.cutOutlook(fresh, query))], {
    turns: 3,
  });
  const row = {
    ms: rounded(ms),
    samples: engine.cutOutlook(record, query).draw.samples ?? 'exact',
  };
  return [`${ruleset}, ${size} players, Round ${round} of ${swissRounds}`, row];
}

export function outlook() {
  const rows = [
    measure('mtr', 32, 5, 5),
    measure('mtr', 32, 5, 4),
    measure('topdeck', 64, 5, 4),
    measure('mtr', 2000, 10, 10),
    measure('mtr', 2000, 10, 9),
  ];
  report('The cut outlook of one Participant.', Object.fromEntries(rows));
}
