import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { rounded } from '../../app/lib/screens/player/outlook/chance.ts';

const test = suite('The chance of the cut, as shown');

test('one that is not proved is never 0% or 100%', () => {
  const shown = [0, 0.004, 0.01, 0.5, 0.99, 0.996, 1].map((chance) => rounded({ chance }));
  assert.equal(
    shown.map(({ bound = '', percent }) => bound + percent),
    ['<1', '<1', '1', '50', '99', '>99', '>99'],
  );
});

test('few samples claim less', () => {
  assert.equal(rounded({ chance: 1, samples: 50 }), { bound: '>', percent: 98 });
});

test.run();
