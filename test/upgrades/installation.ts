// Fills a server with made-up people and events, and notes what it then answers to each of them.
import { adminOf, setLocked } from '../support/admin.ts';
import { loadCards, printing } from '../support/cards.ts';
import { Device } from '../push/support/device.ts';
import { TestEvent } from '../support/event.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { holdBigEvents } from './big-events.ts';
import { holdEvenings, NAMES } from './evenings.ts';

const CARDS = [
  printing('Spark Jolt', { colors: 'R', type_line: 'Instant' }),
  printing('Mountain', { colors: 'R', type_line: 'Basic Land — Mountain' }),
];
const ROLES = ['owner', 'heir', 'judge', 'helper', 'player', 'leaver', 'locked', 'subscriber'];
const FOR_ORGANIZERS = [
  '',
  '/record',
  '/standings',
  '/matches.csv',
  '/desk',
  '/guest-links',
  '/log',
  '/penalties',
];
/** The server's time, and the ends of sign-ins, which a stored set puts off. */
const PASSING = ['now', 'expiresAt'];

async function deckWithHistory(player) {
  const deck = { name: 'Burn', format: 'modern', public: true, list: '60 Mountain' };
  const { id } = await player.post('/api/decks', deck);
  await player.post(`/api/decks/${id}/checkpoints`, { name: 'First draft' });
  await player.ok('PATCH', `/api/decks/${id}`, { list: '2 Spark Jolt\n58 Mountain' });
  return id;
}

async function changeAccounts({ player, leaver, locked, subscriber }, deck) {
  await player.ok('PATCH', `/api/decks/${deck}`, { list: '4 Spark Jolt\n56 Mountain' });
  await player.ok('PATCH', '/api/me', { username: (player.username = 'Jürgen') });
  await leaver.post('/api/me/deletion', { password: PASSWORD });
  await setLocked(locked);
  // In no Tournament, so that nothing is ever sent to it.
  await Device.of(subscriber, 'de');
}

async function questions(people, events, deck) {
  const bad = events['A bad day'];
  const keyOf = (path) => path.slice(path.indexOf('?'));
  const links = [
    (await bad.read('/guest-links'))['3'],
    (await bad.read('/desk')).venuePath,
    (await bad.viewer()).sharePath,
  ];
  const by = (who, paths) => paths.map((path) => ({ who, path }));
  return [
    ...Object.values(events).flatMap(({ api }) =>
      by(
        'owner',
        FOR_ORGANIZERS.map((under) => api + under),
      ),
    ),
    ...Object.keys(people).flatMap((who) => by(who, ['/api/me', `${bad.api}/version`])),
    ...['judge', 'player', 'claimant', 'waiting', 'walkIn'].flatMap((who) => by(who, [bad.api])),
    ...by('owner', ['/api/me/tournaments', `${bad.api}/decks/9`, `${events.Imported.api}/decks`]),
    ...by('owner', ['/api/me/venue', '/api/me/wall', `${events['Two days'].api}/decks/1?phase=1`]),
    ...by('player', ['/api/me/data', `/api/decks/${deck}`, `/api/decks/${deck}/history`]),
    ...by('subscriber', ['/api/me/data']),
    ...by('admin', ['/api/admin/accounts']),
    ...by('stranger', [
      ...links.map((link) => bad.api + keyOf(link)),
      `/api/profiles/${people.owner.username}`,
      '/api/tournaments?location=Bremen',
    ]),
  ];
}

/** Gives what the test needs to know of the installation, and each Tournament's export. */
export async function fillInstallation(server) {
  const people = { admin: await adminOf(server) };
  await loadCards(server, CARDS);
  for (const role of ROLES) people[role] = await Person.withAccount(server, role);
  const deck = await deckWithHistory(people.player);
  const events: Record<string, TestEvent> = {};
  const create = async (name, settings = {}) => {
    const asked = { name, owner: people.owner, guests: NAMES.slice(0, 5), ...settings };
    return (events[name] = await TestEvent.create(server, asked));
  };
  const copies = [await holdEvenings(create, people, deck), await holdBigEvents(create, people)];
  Object.assign(events, ...copies);
  await changeAccounts(people, deck);

  const { owner, admin, helper, player } = people;
  const command = { type: 'announce', id: 'sent twice', text: 'Last Round' };
  const retry = { path: `${events['Swiss 2'].api}/commands`, command };
  const receipt = await owner.post(retry.path, command);
  const { recoveryCode } = await player.post('/api/me/recovery-code', { password: PASSWORD });
  const link = await admin.post(`/api/admin/accounts/${helper.username}/recovery-link`);

  const answers = [];
  for (const { who, path } of await questions(people, events, deck)) {
    const { status, text, body } = await (people[who] ?? new Person(server)).request('GET', path);
    const lasting =
      body && JSON.parse(text, (key, value) => (PASSING.includes(key) ? undefined : value));
    answers.push({ who, path, status, body: lasting ?? text });
  }
  const exports = {};
  for (const event of Object.values(events)) exports[event.id] = await event.read('/export');
  const facts = {
    cookies: Object.fromEntries(
      Object.entries(people).map(([who, { cookies }]) => [who, [...cookies]]),
    ),
    signIn: { username: owner.username, password: PASSWORD },
    proofs: [{ username: player.username, code: recoveryCode }, { token: link.path.split('=')[1] }],
    retry: { ...retry, receipt },
    statistics: await admin.get('/api/admin/statistics'),
    cards: CARDS,
  };
  return { facts, answers, exports };
}
