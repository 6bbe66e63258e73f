import { createECDH } from 'node:crypto';
import * as assert from 'uvu/assert';
import { setLocked } from '../support/admin.ts';
import {
  ANYBODY,
  commandsFor,
  Dice,
  FLOOR,
  MEMBERS,
  OFFICIALS,
  ORGANIZERS,
} from '../support/commands.ts';
import { TestEvent } from '../support/event.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { stories } from '../support/stories.ts';

// The locked Account is both a Participant and a Co-organizer.
const VIEWERS = ['locked', 'stream link', ...ANYBODY];
const SCREENS = ['venue link', 'wall link'];

/** To all others the Tournament does not exist. */
const SEEN_BY = {
  public: VIEWERS,
  unlisted: ['share link', 'stream link', ...SCREENS, 'Judge', ...MEMBERS],
  private: ['stream link', ...SCREENS, 'Judge', ...MEMBERS],
};

/** With dice that always show their first side, each command is valid and about this Participant. */
const commandsAbout = (id = '1') =>
  commandsFor(new Dice(() => 0), {
    view: { participants: [{ id }], rounds: [], settings: { tableSize: 2 } },
    claims: {},
  });
const COMMANDS = commandsAbout();

/** Every other route under /api/tournaments/{id}. A further parameter is filled with 1. */
const READS = {
  'GET ': VIEWERS,
  'GET /own-link': VIEWERS,
  'GET /version': VIEWERS,
  'GET /parts': VIEWERS,
  'GET /record': VIEWERS,
  'GET /standings': VIEWERS,
  'GET /standings.csv': VIEWERS,
  'GET /matches.csv': VIEWERS,
  'GET /export': ORGANIZERS,
  'GET /feed': VIEWERS,
  'POST /socket': VIEWERS,
  'GET /log': ORGANIZERS,
  'GET /penalties': FLOOR,
  'GET /penalties.csv': OFFICIALS,
  'GET /players.csv': OFFICIALS,
  'GET /players/{participant}': OFFICIALS,
  'GET /decks': VIEWERS,
  'GET /decks/{participant}': VIEWERS,
  'GET /lists': ['Judge', ...ORGANIZERS],
  'GET /desk': ORGANIZERS,
  'GET /guest-links': ORGANIZERS,
  'GET /way-in': [...SCREENS, ...ORGANIZERS],
  'GET /stream-link': ORGANIZERS,
  'GET /venue': VIEWERS,
  'PUT /venue': ORGANIZERS,
  'GET /room': ORGANIZERS,
};

/** These routes name no Tournament and are open to strangers. */
const OPEN = `
  GET /api/openapi.json, GET /healthz, GET /api/me, GET /api/networks, GET /api/tournaments,
  GET /api/profiles/{username}, GET /api/logos/{logo}, GET /api/decks/{deck}, POST /api/decks/check,
  POST /api/accounts, POST /api/sign-ins, DELETE /api/sign-ins/current, POST /api/recoveries`;

/** The command line alone knows of these. */
const HIDDEN = ['GET /api/backup', 'POST /api/opening'];

/** A body is checked before its sender, so each route is sent these fields as far as it wants them. */
const FIELDS = {
  ...{
    name: 'Name',
    list: '60 Island',
    text: 'Hello',
    token: 'token',
    ruleset: 'mtr',
    tableSize: 2,
  },
  ...{ password: PASSWORD, current: PASSWORD, lengthMs: 60_000, tournaments: ['bbbbbbbbbb'] },
  ...{ publicUrl: 'https://cup.example', accountsOpen: true, endpoint: 'https://push.example/1' },
  keys: { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) },
};

const NO_RIGHT =
  /^(sign-in-needed|account-locked|(organizers|owner|judges|participants|venue)-only)$/;
const UNDER = '/api/tournaments/{id}';

const test = stories('Rights');
const keyIn = (path) => path.split('key=')[1];
let people, onWall;

test.before(async ({ account }) => {
  const [owner, helper, judge, player, outsider, locked] = await Promise.all(
    ['Owner', 'Helper', 'Judge', 'Player', 'Outsider', 'Locked'].map(account),
  );
  await setLocked(locked);
  people = { owner, helper, judge, player, outsider, locked };
});

/** A Tournament with somebody in each role, and a way to ask as them. */
async function cast(server, visibility) {
  const { owner, helper, judge, player, outsider, locked } = people;
  const event = await TestEvent.create(server, { owner, visibility: 'unlisted', guests: 1 });
  const [{ sharePath }, { venuePath }, guestLinks] = await Promise.all([
    event.viewer(),
    event.read('/desk'),
    event.read('/guest-links'),
  ]);
  await Promise.all([
    event.send({ type: 'addAccounts', usernames: [player.username, locked.username] }),
    event.send({ type: 'addCoOrganizer', username: helper.username }),
    event.send({ type: 'addCoOrganizer', username: locked.username }),
    event.send({ type: 'addJudge', username: judge.username }),
    event.send({ type: 'updateSettings', settings: { visibility } }),
  ]);
  // A wall holds only a few events, and the last scene is over.
  if (onWall) await owner.ok('DELETE', `/api/me/wall/tournaments/${onWall}`);
  onWall = event.id;
  const { path: streamPath } = await event.read('/stream-link');
  const { path: wallPath } = await owner.ok('PUT', `/api/me/wall/tournaments/${event.id}`);
  const roles = {
    'wall link': { key: keyIn(wallPath) },
    'stream link': { key: keyIn(streamPath) },
    stranger: {},
    outsider: { person: outsider },
    'share link': { key: keyIn(sharePath) },
    'venue link': { key: keyIn(venuePath) },
    Guest: { key: keyIn(guestLinks['1']), participant: '1' },
    Participant: { person: player, participant: '2' },
    locked: { person: locked, participant: '3' },
    Judge: { person: judge },
    'Co-organizer': { person: helper },
    Owner: { person: owner },
  };

  async function ask(role, method, under, body?) {
    const { person = new Person(server), key } = roles[role];
    const response = await fetch(server.url + event.api + under, {
      method,
      headers: { cookie: person.cookie, ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify(body),
    });
    if (response.ok) return response.body?.cancel().then(() => 'done') ?? 'done';
    const { code } = await response.json();
    if (code === 'not-found') return 'hidden';
    if (NO_RIGHT.test(code)) return 'forbidden';
    return response.status === 400 || response.status >= 500 ? code : 'untimely';
  }
  return { event, roles, ask };
}

/** All that decides who is who in a scene. While it stays the same, the scene can be used again. */
async function castingOf({ event }) {
  const { status, body } = await event.person.request('GET', `${event.api}/parts?desk=true`);
  if (status !== 200) return 'gone';
  const { viewer, parts } = body;
  const { coOrganizers, judges, handoverTo, venuePath, replacedLinks, waiting, claims } =
    parts.desk;
  const staff = [viewer, coOrganizers, judges, handoverTo, venuePath];
  const list = [parts.list, replacedLinks, waiting, claims];
  return JSON.stringify([parts.event.status, parts.event.settings, ...staff, ...list]);
}

function expected(visibility, role, allowed) {
  if (!SEEN_BY[visibility].includes(role)) return 'hidden';
  return allowed.includes(role === 'stream link' ? 'share link' : role) ? 'allowed' : 'forbidden';
}

const verdict = (outcome) => (outcome === 'done' || outcome === 'untimely' ? 'allowed' : outcome);

test('every command and every route of a Tournament has a row', async ({ stranger }) => {
  const { paths } = await stranger().get('/api/openapi.json');
  const { schema } = paths[`${UNDER}/commands`].post.requestBody.content['application/json'];
  const commands = schema.oneOf.map(({ properties }) => properties.type.const);
  assert.equal(Object.keys(COMMANDS).sort(), commands.sort());

  const routes = Object.entries(paths)
    .filter(([path]) => path.startsWith(UNDER))
    .flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.slice(UNDER.length)}`),
    );
  assert.equal([...Object.keys(READS), 'POST /commands'].sort(), routes.sort());
});

test('every other route is listed as open, or takes a sign-in', async ({ stranger }) => {
  const { paths } = await stranger().get('/api/openapi.json');
  const open = OPEN.trim().split(/,\s+/);
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { requestBody }] of Object.entries(methods)) {
      const route = `${method.toUpperCase()} ${path}`;
      if (path.startsWith(UNDER) || open.includes(route)) continue;
      const { required = [] } = requestBody?.content['application/json'].schema ?? {};
      const body = requestBody && Object.fromEntries(required.map((name) => [name, FIELDS[name]]));
      const code = await stranger().codeOf(method.toUpperCase(), path.replace(/{\w+}/g, '1'), body);
      assert.is(code, HIDDEN.includes(route) ? 'not-found' : 'sign-in-needed', route);
    }
  }
});

for (const visibility of Object.keys(SEEN_BY)) {
  test(`each role reads what it may of a Tournament that is ${visibility}`, async ({ server }) => {
    const { ask } = await cast(server, visibility);
    for (const [route, allowed] of Object.entries(READS)) {
      const [method, under] = route.replace(/{\w+}/g, '1').split(' ');
      for (const role of VIEWERS) {
        const outcome = verdict(await ask(role, method, under));
        assert.is(outcome, expected(visibility, role, allowed), `${route} as ${role}`);
      }
    }
  });

  test(`each role commands what it may in a Tournament that is ${visibility}`, async (context) => {
    let scene = await cast(context.server, visibility);
    let casting = await castingOf(scene);
    for (const [type, [allowed]] of Object.entries(COMMANDS)) {
      const before = await scene.event.read('/version');
      const send = async (role) => {
        const [, , fields] = commandsAbout(scene.roles[role].participant)[type];
        const given = { ...fields?.(), from: undefined };
        const outcome = await scene.ask(role, 'POST', '/commands', { type, ...given });
        assert.is(verdict(outcome), expected(visibility, role, allowed), `${type} as ${role}`);
        return outcome;
      };
      const entitled = VIEWERS.filter((role) => expected(visibility, role, allowed) === 'allowed');

      await Promise.all(VIEWERS.filter((role) => !entitled.includes(role)).map(send));
      assert.equal(await scene.event.read('/version'), before, `a refused ${type} changes nothing`);
      for (const role of entitled) {
        if ((await send(role)) !== 'done' || (await castingOf(scene)) === casting) continue;
        scene = await cast(context.server, visibility);
        casting = await castingOf(scene);
      }
    }
  });
}

test.run();
