import type { Seating, TournamentRecord } from '../../../engine/index.ts';
import { event, play } from '../../engine/support/events.ts';
import { oracle } from '../../engine/support/oracle.ts';
import { fillAndSwap, podFaults } from '../../engine/support/pod-baseline.ts';
import { report, rounded, verdict } from '../measuring.ts';
import { engine } from './measure.ts';
import { pairWithPeer } from './peer-input.ts';

const EVENTS = 200;

export function gaps() {
  const sums = { ours: 0, peer: 0, optimum: 0, rounds: 0, optimalRounds: 0 };
  for (let seed = 0; seed < EVENTS; seed++) {
    play(event(33, { seed: `gaps ${seed}` }), 6, { draws: 0.08 }, (record) => {
      const pairing = engine.pairNextRound(record);
      const { costOf, byCompleteGraph } = oracle(record);
      const [ours, optimum] = [costOf(pairing).squaredGaps, byCompleteGraph().squaredGaps];
      sums.ours += ours;
      sums.optimum += optimum;
      sums.peer += costOf(pairWithPeer(record)).squaredGaps;
      sums.rounds++;
      if (ours === optimum) sums.optimalRounds++;
      return pairing;
    });
  }
  report(`Squared point gaps over the optimum's, on the same records, in ${EVENTS} events.`, {
    '33 players, 6 Rounds': {
      Tablecall: rounded(sums.ours / sums.optimum),
      'tournament-pairings': rounded(sums.peer / sums.optimum),
      'optimal Rounds': `${sums.optimalRounds} of ${sums.rounds}`,
      goal: `all: ${verdict(sums.optimalRounds === sums.rounds)}`,
    },
  });
}

/** Each way of pairing plays its own events, so it lives with what it did in earlier Rounds. */
function podEvents(
  size: number,
  rounds: number,
  draws: number,
  pair: (record: TournamentRecord) => Seating,
) {
  const sums = { repeats: 0, spread: 0 };
  for (let seed = 0; seed < EVENTS; seed++) {
    play(event(size, { ruleset: 'topdeck', seed: `pods ${seed}` }), rounds, { draws }, (record) => {
      const seating = pair(record);
      const { repeats, spread } = podFaults(record, seating);
      sums.repeats += repeats / EVENTS;
      sums.spread += spread / EVENTS;
      return seating;
    });
  }
  return sums;
}

export function pods() {
  const rows = [
    [24, 4],
    [32, 5],
  ].flatMap(([size, rounds]) =>
    [0, 0.2].map((draws) => {
      const ours = podEvents(size, rounds, draws, engine.pairNextRound);
      const baseline = podEvents(size, rounds, draws, fillAndSwap);
      const row = {
        repeats: rounded(ours.repeats),
        'baseline repeats': rounded(baseline.repeats),
        spread: rounded(ours.spread),
        'baseline spread': rounded(baseline.spread),
        goal: `under 0.1, +5%: ${verdict(ours.repeats < 0.1 && ours.spread <= 1.05 * baseline.spread)}`,
      };
      return [`${size} players, ${rounds} Rounds, ${100 * draws}% draws`, row];
    }),
  );
  report(`Pods of four: means an event, over ${EVENTS} events.`, Object.fromEntries(rows));
}
