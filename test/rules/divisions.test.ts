import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { standingsCsv } from '../../server/reports/standings.ts';
import { derivedOf } from '../../server/tournament/audiences/derived.ts';
import { overviewOf } from '../../server/tournament/audiences/overview.ts';
import { playerViewOf } from '../../server/tournament/audiences/player.ts';
import { withNamesInFull } from '../../server/tournament/roster/short-names.ts';
import { championsOf } from '../../server/tournament/view/champions.ts';
import { shortName } from '../../server/tournament/view/short-name.ts';
import { Rehearsal } from '../support/rehearsal.ts';

const AGES = ['Juniors', 'Seniors', 'Masters'];
const CUP = [
  { system: 'swiss', pools: 'flights' },
  { system: 'single-elimination', entry: { top: 8, byAttendance: true } },
];

/** The ids count up from the youngest Division. */
function cup(...sizes) {
  const event = new Rehearsal(sizes[0] + sizes[1] + sizes[2], {
    ruleset: 'pokemon',
    divisions: AGES,
    phases: CUP,
  });
  const { ids } = event;
  AGES.forEach((division, i) =>
    event.send('setDivision', { division, participants: ids.splice(0, sizes[i]) }),
  );
  return event;
}

const change = (event, settings) => event.attempt('updateSettings', { settings });
const divisionsOf = (event) => event.view.participants.map(({ division }) => division);
const seenBy = (event, id) => playerViewOf(event.state.view, id);
const pausesOf = (event, ...ids) => ids.map((id) => seenBy(event, String(id)).pause);

test("a year of birth gives the Division of the event's season, and follows its date", () => {
  const event = new Rehearsal(5, {
    divisions: AGES,
    startsAt: '2026-08-31T23:30:00+02:00',
    timeZone: 'Europe/Berlin',
  });
  [2015, 2014, 2011, 2010, 2014].forEach((birthYear, i) =>
    event.send('editParticipant', { participant: `${i + 1}`, birthYear }),
  );
  event.send('setDivision', { participants: ['5'], division: 'Masters' });
  assert.equal(divisionsOf(event), ['Juniors', 'Juniors', 'Seniors', 'Seniors', 'Masters']);
  change(event, { startsAt: '2026-09-01T00:30:00+02:00' });
  assert.equal(divisionsOf(event), ['Juniors', 'Seniors', 'Seniors', 'Masters', 'Masters']);
  assert.not.match(JSON.stringify(event.view), /201\d/);
});

test('what cannot place a player is refused with its reason', () => {
  const event = new Rehearsal(4, {
    divisions: AGES,
    swissRounds: 1,
    cutSize: 2,
    startsAt: '2026-10-03T10:00:00Z',
  });
  const edit = (fields) => event.attempt('editParticipant', { participant: '1', ...fields });
  assert.is(edit({ birthYear: 2105 }), 'impossible-birth-year');
  assert.is(edit({ division: 'Kids' }), 'unknown-division');
  assert.is(event.attempt('addGuests', { names: ['Ada'], division: 'Kids' }), 'unknown-division');
  assert.is(
    event.attempt('setDivision', { participants: ['9'], division: null }),
    'unknown-participant',
  );
  event.send('setDivision', { participants: event.ids, division: 'Juniors' });
  assert.is(change(event, { divisions: ['Masters'] }), 'division-in-use');
  assert.is(change(event, { divisions: ['Kids', 'Seniors', 'Masters'] }), undefined);
  assert.equal(divisionsOf(event), ['Kids', 'Kids', 'Kids', 'Kids']);
  assert.is(edit({ birthYear: 2015 }), 'no-age-divisions');
  event.play().start();
  assert.is(edit({ division: 'Masters' }), 'divisions-are-fixed');
  event.takeBack().send('setDivision', { participants: ['1'], division: 'Masters' });
});

test('the flights of a preview follow a change of Division, and a latecomer joins their own', () => {
  const event = cup(5, 6, 8).send('pairRound');
  const flights = () => event.desk.preview.opening.pools.map(({ length }) => length);
  assert.equal(flights(), [11, 8]);
  event.send('setDivision', { participants: ['19'], division: 'Juniors' }).send('pairRound');
  assert.equal(flights(), [6, 6, 7]);
  event
    .send('addGuests', { names: ['Late'], division: 'Masters' })
    .send('pairRound', { again: true });
  assert.equal(flights(), [6, 6, 8]);
  event
    .play()
    .send('addGuests', { names: ['Later', 'Last'], division: 'Seniors' })
    .start();
  const isSenior = (id) =>
    event.view.participants.find((one) => one.id === id).division === 'Seniors';
  assert.ok(event.matchOf('21').seats.every(isSenior));
});

test('each Division is told its own Rounds, rank, cut and champion', () => {
  const event = cup(6, 10, 22).play(3).start();
  const [junior, senior] = [seenBy(event, '1'), seenBy(event, '7')];
  assert.equal([junior.pause, junior.lastRound, senior.lastRound], ['pool-ended', 3, 4]);
  assert.equal([junior.standing.among, senior.standing.rank, senior.standing.among], [6, 1, 10]);
  event.report().send('endRound').play();
  assert.equal(pausesOf(event, 1, 7, 16, 17), ['no-cut', 'in-cut', 'outside-cut', 'in-cut']);

  event.start();
  assert.equal(overviewOf(event.state.view).stages, [null]);
  assert.equal(
    ['7', '17'].map((id) => seenBy(event, id).stages[0].after),
    [1, 2],
  );
  event.report().send('endRound').play();
  assert.equal(pausesOf(event, 1, 7, 16, 17), ['no-cut', 'champion', 'missed-cut', 'advanced']);
  event.play();
  assert.equal(championsOf(derivedOf(event.state.view)), [
    { id: '1', division: 'Juniors' },
    { id: '7', division: 'Seniors' },
    { id: '17', division: 'Masters' },
  ]);
  const rows = standingsCsv(event.state.view, { order: 'place' }).split('\r\n');
  assert.equal(
    [1, 7, 17].map((row) => rows[row].split(',').slice(0, 2).join()),
    ['1,"P1"', '1,"P7"', '1,"P17"'],
  );
});

test('in a double elimination each player is told their side, and of the reset', () => {
  const event = new Rehearsal(4, { system: 'double-elimination' }).play();
  assert.equal(pausesOf(event, 1, 4), ['advanced', 'losers-side']);
  event.play().start();
  assert.equal(pausesOf(event, 1, 2, 4), ['advanced', null, 'knocked-out']);
  assert.equal(
    seenBy(event, '2').stages.map(({ kind, isLast }) => `${kind} ${isLast}`),
    ['winners false', 'winners true', 'losers true'],
  );
  event.report().send('endRound').start();
  event.send('setResult', { round: 4, table: 1, wins: [0, 2] }).send('endRound');
  assert.equal(pausesOf(event, 1, 2), ['reset', 'reset']);
  assert.equal(
    overviewOf(event.start().state.view).stages.map((stage) => stage?.kind),
    ['winners', undefined, 'losers', 'final', 'reset'],
  );
});

test('a Top 6 with a Match for third place keeps its final named the final', () => {
  const cut = { system: 'single-elimination', entry: { top: 6 }, thirdPlace: true };
  const event = new Rehearsal(8, { phases: [{ system: 'swiss', rounds: 3 }, cut] }).play(5);
  const pauses = pausesOf(event, ...event.ids);
  assert.equal(
    ['advanced', 'for-third-place'].map((pause) => pauses.filter((one) => one === pause).length),
    [2, 2],
  );
  assert.equal(
    overviewOf(event.start().state.view).stages.map(({ after }) => after),
    [2, 1, 0],
  );
});

test('a player in a group is ranked within it', () => {
  const phases = [
    { system: 'round-robin', pools: { groups: 2 } },
    { system: 'single-elimination', entry: { top: 4 } },
  ];
  const event = new Rehearsal(9, { phases }).play(3).start();
  assert.equal(event.view.openings[0].pools, [[...'14589'], [...'2367']]);
  const { pause, standing } = seenBy(event, '3');
  assert.equal([pause, standing.rank, standing.among], ['pool-ended', 2, 4]);
});

test('a short name is the first name and one letter, however the name was typed', () => {
  const names = {
    'Ada N.': [
      'Ada Novak',
      'Ada Maria Novak',
      'Novak, Ada',
      'Ada Novak Jr.',
      'Ada Novak, Jr.',
      'Ada N.',
      'Ada N',
      'Ada.Novak',
      'Ada_Novak',
      'Ada van Novak (Bremen)',
      'Ada Novak 2015',
      'Ada Novak-Roth',
      'Ada  Novak.',
      'Ada.Novak 2015',
      'Ada_Novak Jr.',
      'Ada Novak jun.',
    ],
    'Ada S.': ['Ada Sen', 'Sen, Ada'],
    'Ada A.': ["Ada 'Aho"],
    'Zoë Ö.': ['Zoë Öztürk'],
    'Ada No.': ['Ada No.'],
    Ada: ['Ada', 'Ada (Novak)'],
    'Player 12': ['Player 12'],
    '(?)': ['(?)'],
    ',': [','],
  };
  for (const [short, typed] of Object.entries(names))
    for (const name of typed) assert.is(shortName(name), short, name);
});

test('the full names outlast every edit, and return when they are wanted', () => {
  const event = new Rehearsal(1, { shortNames: true }).send('addGuests', {
    names: ['Ada Novak', 'Ben Roth'],
  });
  const names = ({ participants }) =>
    participants.map(({ name, members = [] }) => [name, ...members].join('/'));
  event.send('editParticipant', { participant: '1', name: 'Red Team', members: ['Cy Adler'] });
  event.send('editParticipant', { participant: '2', name: 'Ada N.', group: 'North' });
  event.send('removeParticipant', { participant: '3' });
  assert.equal(
    [names(event.view), event.state.formerNames],
    [['Red T./Cy A.', 'Ada N.'], { 3: 'Ben Roth' }],
  );
  assert.equal(names(withNamesInFull(event.state).view), ['Red Team/Cy Adler', 'Ada Novak']);
  change(event, { teams: true });
  assert.is(names(event.view)[0], 'Red Team/Cy A.');
  change(event, { shortNames: false });
  assert.equal(names(event.view), ['Red Team/Cy Adler', 'Ada Novak']);
});

test.run();
