// Random commands seldom get past a first Phase, so here every other one moves the event on.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { deskOf } from '../../server/tournament/desk.ts';
import { isNewDay } from '../../server/tournament/view/gates.ts';
import { isElimination, phaseAt } from '../../server/tournament/view/plan.ts';
import { isOver, runningRound } from '../../server/tournament/view/progress.ts';
import { winsNeeded } from '../../server/tournament/view/scores.ts';
import { randomCommand, randomPhases, randomSettings } from '../support/commands.ts';
import { simulate } from './simulate.ts';

const SLOW_CHECKS_EVERY = 10;

const hasPools = (view, phase) => view.openings[phase].pools?.length > 1;

const inPools = (kind) => (view, phase) => {
  const { pools } = phaseAt(view, phase);
  return (pools?.groups ? 'groups' : pools) === kind && hasPools(view, phase);
};

const KINDS_OF_PHASE = {
  'several draft pods': inPools('draft'),
  'several flights': inPools('flights'),
  'several groups': inPools('groups'),
  'a later draft': (view, phase) => phase > 0 && phaseAt(view, phase).pools === 'draft',
  'a Day 2': (view, phase) => isNewDay(phaseAt(view, phase)),
  'a third Phase': (_, phase) => phase >= 2,
  'a bracket for each Division': (view, phase) =>
    isElimination(view, phase) && hasPools(view, phase),
};

function settingsOf(dice) {
  const settings = randomSettings(dice);
  return {
    ...settings,
    phases: randomPhases(dice, settings.tableSize, { least: 2, pooled: 0.8 }),
    divisions: dice.chance(0.5) ? ['Juniors', 'Masters'] : [],
    fee: null,
  };
}

function nextStep(dice, tournament) {
  const { view, preview } = tournament;
  if (view.participants.length < 12)
    return { type: 'addGuests', names: Array(dice.int(12, 16)).fill('Sam') };
  const running = runningRound(view);
  const open = running?.matches.find(({ wins, objection }) => !wins || objection);
  if (open) {
    const winner = dice.pick(open.seats);
    const wins = open.seats.map((id) => (id === winner ? winsNeeded(running.bestOf) : 0));
    return { type: 'setResult', round: view.rounds.length, table: open.table, wins };
  }
  if (running) return { type: 'endRound' };
  if (isOver(view)) return { type: 'takeBackRound' };
  if (!preview) return { type: 'pairRound' };
  return { type: deskOf(tournament, '').preview.stale ? 'repairPreview' : 'startRound' };
}

/** Gives somebody a Division while any has none, so that flights and brackets have members. */
function enrolling({ view: { settings, participants, openings } }) {
  const one = openings.length === 0 && participants.find(({ division }) => !division);
  const division = one && settings.divisions[one.id % 2];
  return division && { type: 'editParticipant', participant: one.id, division };
}

test('random lists of Phases with Pools and Divisions break no invariant', () => {
  const missing = new Set(Object.keys(KINDS_OF_PHASE));
  function commandOf(dice, tournament) {
    const phase = tournament.view.rounds.at(-1)?.phase;
    for (const kind of phase === undefined ? [] : missing)
      if (KINDS_OF_PHASE[kind](tournament.view, phase)) missing.delete(kind);
    const isRandom = tournament.view.participants.length > 0 && dice.chance(0.5);
    return enrolling(tournament) || (isRandom ? randomCommand : nextStep)(dice, tournament);
  }
  for (let seed = 1; seed <= 8 || (missing.size > 0 && seed <= 100); seed++)
    simulate(seed, new Map(), SLOW_CHECKS_EVERY, { settingsOf, commandOf });
  assert.equal([...missing], [], 'a Round is played in every kind of Phase');
});

test.run();
