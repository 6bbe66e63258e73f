import assert from 'node:assert/strict';
import { cutSeeds, finalPlaces } from '../../engine/index.ts';
import { plainRecord } from '../../server/reports/standings.ts';
import { deskOf } from '../../server/tournament/desk.ts';
import { excusedIn } from '../../server/tournament/roster/expected.ts';
import { isOver, runningRound } from '../../server/tournament/view/progress.ts';
import { recordOf } from '../../server/tournament/view/record.ts';
import { pauseOf } from '../../server/tournament/view/situation.ts';
import { whoPlays } from '../../server/tournament/view/who-plays.ts';

/** Where a cut or a Day 2 is next, every screen has those in it whom the server then starts it with. */
export function checkOneCut(tournament, send) {
  const { view } = tournament;
  const { phase, gate, entrants } = whoPlays(view);
  if (isOver(view) || runningRound(view) || phase !== gate) return;
  const paired = tournament.preview ? tournament : send(tournament, { type: 'pairRound' });
  const started = typeof paired === 'string' ? paired : send(paired, { type: 'startRound' });
  if (typeof started === 'string') return;
  const seeds = started.view.openings[phase].entrants;

  const desk = deskOf(paired, '');
  assert.deepEqual(desk.preview.opening.entrants, seeds, "the preview's cut is the server's");
  if (desk.cutSeeds) assert.deepEqual(desk.cutSeeds, seeds, "the desk's cut is the server's");
  // No other screen may know that somebody who has played has not paid, or sits the Round out.
  const hasPlayed = (id) => view.participants.some((one) => one.id === id && !one.absent);
  if (excusedIn(tournament).away.some(hasPlayed)) {
    const left = entrants.filter(
      (id) => !seeds.includes(id) && excusedIn(tournament).away.includes(id),
    );
    return assert.ok(
      left.every((id) => desk.leftOut.includes(id)),
      'the desk names who is left out',
    );
  }
  assert.deepEqual(entrants, seeds, "the cut line is the server's");
  const derived = { view, entrants, brackets: [], places: finalPlaces(recordOf(view)) };
  for (const { id } of view.participants.filter(({ dropped }) => !dropped))
    assert.equal(
      pauseOf(derived, id) === 'in-cut',
      seeds.includes(id),
      "a phone's cut is the server's",
    );
  const { phases, divisions, cutSize } = view.settings;
  if (!phases && divisions.length === 0)
    assert.deepEqual(
      cutSeeds(plainRecord(view), cutSize),
      seeds,
      "a program's cut is the server's",
    );
}
