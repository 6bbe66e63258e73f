import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { gameNames } from '../../engine/index.ts';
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

test("a format that holds a Game's name gives that Game", () => {
  for (const [game, name] of Object.entries(gameNames))
    assert.is(new Rehearsal(2, { format: `${name} night` }).view.settings.game, game);
});

test('a Game follows them too in what 0.1.0 has stored', () => {
  let { state } = new Rehearsal(2);
  for (const [changes, game] of GAME_AFTER_EACH) {
    state = applyEvents(state, [upcast({ type: 'settingsChanged', changes })]);
    assert.is(state.view.settings.game, game, JSON.stringify(changes));
  }
});

const swiss = (format, more = {}) => ({ system: 'swiss', rounds: 1, format, ...more });
const [DRAFT, MODERN] = [swiss('Draft', { pools: 'draft' }), swiss('Modern')];
const TOP_FOUR = { system: 'single-elimination', entry: { top: 4 } };

function withDeck(phase, settings) {
  const event = new Rehearsal(4, settings);
  return event.send('registerDeck', { participant: '1', phase, list: '60 Island' });
}

const edit = (event, settings) => event.attempt('updateSettings', { settings });

test('no edit of the plan takes a Registered deck away from its Phase', () => {
  const event = withDeck(1, { phases: [DRAFT, MODERN] });
  for (const phases of [
    [MODERN],
    [MODERN, DRAFT],
    [DRAFT, swiss('Legacy'), MODERN],
    [MODERN, MODERN],
    null,
  ])
    assert.is(edit(event, { phases }), 'phase-has-decks', JSON.stringify(phases));
  assert.is(
    edit(withDeck(0, { format: 'Modern' }), { phases: [DRAFT, MODERN] }),
    'phase-has-decks',
  );

  event.send('unregisterDeck', { participant: '1', phase: 1 });
  assert.is(edit(event, { phases: [MODERN] }), undefined);
});

test('a Phase with decks may still change its format, its length and its neighbours', () => {
  const event = withDeck(1, { phases: [DRAFT, MODERN] });
  for (const phases of [
    [DRAFT, MODERN, DRAFT, MODERN, TOP_FOUR],
    [swiss('Sealed'), swiss('Modern', { rounds: 5 })],
    [DRAFT, swiss('Pioneer')],
  ])
    assert.is(edit(event, { phases }), undefined, JSON.stringify(phases));
  assert.is(edit(withDeck(0, { format: 'Modern' }), { format: 'Legacy', cutSize: 4 }), undefined);
});

test('the suggested number of Rounds is fixed by Round 1, whoever drops', () => {
  const event = new Rehearsal(9).start().end();
  for (const participant of ['1', '2', '3']) event.drop(participant);
  assert.is(event.view.settings.swissRounds, 5);
});

test('the number of Rounds can change, but not below those started', () => {
  const event = new Rehearsal(8, { swissRounds: 3 }).start().end().start();
  event.refused('updateSettings', { settings: { swissRounds: 1 } }, 'too-few-rounds');
  event.refused('updateSettings', { settings: { swissRounds: null } }, 'too-few-rounds');
  event.update({ swissRounds: 2 });
  event.end();
  assert.is(event.view.status, 'finished');
});

test('Ruleset and Table size are fixed once Round 1 has started', () => {
  const event = new Rehearsal(4);
  event.send('pairRound');
  event.update({ ruleset: 'topdeck', tableSize: 4, bestOf: 1, cutBestOf: 1 });
  assert.is(event.preview, null, 'a preview for other tables is discarded');

  event.start();
  event.refused('updateSettings', { settings: { ruleset: 'addendum' } }, 'setting-is-fixed');
  event.refused('updateSettings', { settings: { tableSize: 3 } }, 'setting-is-fixed');
  event.update({ ruleset: 'topdeck', name: 'Renamed' });
});

test('the Top cut and its Match length can change until it starts', () => {
  const event = new Rehearsal(8, { swissRounds: 1, bestOf: 1, cutSize: 8 }).start().end();
  event.send('pairRound');
  event.update({ cutSize: 4, cutBestOf: 3 });

  const semifinals = event.start().round;
  assert.equal([semifinals.stage, semifinals.matches.length, semifinals.bestOf], ['cut', 2, 3]);
  event.refused('updateSettings', { settings: { cutSize: 8 } }, 'setting-is-fixed');
});

test('one more Swiss Round takes the place of a previewed Top cut', () => {
  const event = new Rehearsal(8, { swissRounds: 1, cutSize: 4 }).start().end();
  event.send('pairRound');
  event.update({ swissRounds: 2 });
  assert.is(event.start().round.stage, 'swiss');
});

test('making it private closes sign-up', () => {
  const event = new Rehearsal(2, { visibility: 'public', signUp: true });
  event.update({ visibility: 'private' });
  assert.is(event.view.settings.signUp, false);
  event.refused('updateSettings', { settings: { signUp: true } }, 'sign-up-while-private');
});

test.run();
