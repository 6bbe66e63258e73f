import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { replayEvents } from '../../server/tournament/apply.ts';
import { planOf } from '../../server/tournament/view/plan.ts';
import { Rehearsal } from '../support/rehearsal.ts';
import { stored } from '../support/stored.ts';

test('a replay knows the plan that was set after a take-back', () => {
  const event = new Rehearsal(8, { swissRounds: 3 });
  const [snapshot, from] = [stored(event.state), event.events.length];
  event.start().report().takeBack().send('discardPreview');
  event.send('updateSettings', { settings: { swissRounds: 4, cutSize: 4 } });
  const { view } = replayEvents(snapshot, stored(event.events.slice(from)));
  assert.equal(planOf(view.settings), planOf(event.state.view.settings));
  assert.is(planOf(view.settings).length, 2);
});

test.run();
