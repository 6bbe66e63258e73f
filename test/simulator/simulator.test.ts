import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { commandSchema } from '../../server/tournament/commands.ts';
import { randomCommand, randomSettings } from '../support/commands.ts';
import { simulate } from './simulate.ts';

const draftOf = (dice) => ({
  ...randomSettings(dice),
  ...{ ruleset: 'mtr', tableSize: 2, system: 'swiss', cutSize: 0, divisions: [], fee: null },
  phases: [{ system: 'swiss', pools: 'draft' }],
});

test('random commands from random roles break no invariant and leave no dead end', () => {
  const accepted = new Map();
  const types = commandSchema.options.map(({ shape }) => shape.type.value);
  // Few random Tournaments get as far as a draft's pods.
  for (let seed = 1; seed <= 4; seed++) simulate(seed, accepted, 5, { settingsOf: draftOf });
  for (let seed = 1; seed <= 60; seed++) simulate(seed, accepted, seed <= 15 ? 1 : 5);
  // The rarest commands get better chances, until they have had their turn too.
  function commandOf(dice, tournament) {
    const drawn = Array.from({ length: 8 }, () => randomCommand(dice, tournament));
    return drawn.find(({ type }) => !accepted.has(type)) ?? drawn[0];
  }
  for (let seed = 61; accepted.size < types.length && seed <= 600; seed++)
    simulate(seed, accepted, 5, { commandOf });
  assert.equal(
    types.filter((type) => !accepted.has(type)),
    [],
    'every command is tried, and accepted at least once',
  );
});

test.run();
