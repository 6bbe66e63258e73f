import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { applyEvents } from '../../server/tournament/apply.ts';
import { upcast } from '../../server/tournament/upcast.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const GAME_AFTER_EACH = [
  [{ format: 'Lorcana' }, 'lorcana'],
  [{ ruleset: 'mtr-melee' }, 'lorcana'],
  [{ format: 'Modern' }, 'magic'],
  [{ ruleset: 'pokemon' }, 'pokemon'],
  [{ format: 'Standard' }, 'pokemon'],
  [{ ruleset: 'points-scored' }, 'magic'],
  [{ format: null }, 'other'],
];

test('a Game that nobody has chosen follows the format and the Ruleset, there and back', () => {
  const event = new Rehearsal(2);
  for (const [settings, game] of GAME_AFTER_EACH)
    assert.is(event.send('updateSettings', { settings }).view.settings.game, game);
});

test('it does so too in what 0.1.0 has stored', () => {
  let { state } = new Rehearsal(2);
  for (const [changes, game] of GAME_AFTER_EACH) {
    state = applyEvents(state, [upcast({ type: 'settingsChanged', changes })]);
    assert.is(state.view.settings.game, game, JSON.stringify(changes));
  }
});

test.run();
