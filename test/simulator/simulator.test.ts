import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { commandSchema } from '../../server/tournament/commands.ts';
import { randomSettings } from '../support/commands.ts';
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
  // On until the rarest command has had its turn too.
  for (let seed = 1; seed <= 60 || (accepted.size < types.length && seed <= 600); seed++) {
    simulate(seed, accepted, seed <= 15 ? 1 : 5);
  }
  assert.equal(
    types.filter((type) => !accepted.has(type)),
    [],
    'every command is tried, and accepted at least once',
  );
});

test.run();
