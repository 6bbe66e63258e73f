// What only the room may read reaches its own screens, and no other page, read or file.
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('What only the room knows');

const PASSWORD = 'mana-screw-17';

const pages = readdirSync('app/routes', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('+page.svelte'))
  .map((file) => `/${dirname(file)}`.replace('/.', '/'));

/** Returns each of the server's reads and pages that this person gets, by its pattern. */
async function everythingFor({ person, id }, query = '') {
  const { paths } = await person.get('/api/openapi.json');
  const reads = Object.keys(paths).filter((path) => paths[path].get && !path.endsWith('/feed'));
  const answers = [...reads, ...pages].map(async (pattern) => {
    const path = pattern.replace(/[[{]id[\]}]/, id).replace(/[[{]\w+[\]}]/g, '1');
    const { text } = await person.request('GET', path + (pattern.endsWith('/wall') ? query : ''));
    return [pattern.replace('/api/tournaments/{id}', 'API'), text];
  });
  return Promise.all(answers);
}

const holding = (answers, secret) =>
  answers.flatMap(([pattern, text]) => (text.includes(secret) ? pattern : [])).sort();

test("the Wi-Fi password, the short code and a wall's key reach nobody else", async (context) => {
  const event = await context.tournament({ visibility: 'public', guests: 2 });
  const owner = event.person;
  await owner.ok('PATCH', '/api/me/venue', { wifi: { name: 'Dragon', password: PASSWORD } });
  const { path } = await owner.ok('PUT', `/api/me/wall/tournaments/${event.id}`);
  const judge = await context.account('Judge');
  await event.send({ type: 'addJudge', username: judge.username });
  const { code } = await event.read('/way-in');
  const wallKey = path.slice(-20);

  for (const seen of [event.as(context.stranger()), await event.asGuest('1'), event.as(judge)]) {
    const answers = await everythingFor(seen);
    assert.equal(
      [PASSWORD, code, wallKey].flatMap((secret) => holding(answers, secret)),
      [],
    );
  }

  const ownScreen = ['/t/[id]/screen', 'API/way-in'];
  const projector = await everythingFor(await event.through((await event.read('/desk')).venuePath));
  assert.equal([holding(projector, PASSWORD), holding(projector, wallKey)], [ownScreen, []]);

  const screens = ['/api/wall', '/wall', ...ownScreen].sort();
  const wall = await everythingFor(await event.through(path), path.replace('/wall', ''));
  assert.equal(holding(wall, PASSWORD), screens);
  const venueKey = (await event.read('/desk')).venuePath.slice(-20);
  assert.equal(
    holding(wall, venueKey),
    [],
    "a wall's link gives away no key that would outlast it",
  );
  const withPoster = [...screens, '/t/[id]/poster'].sort();
  assert.equal(holding(await everythingFor(event), PASSWORD), withPoster, 'no export has it');
});

test("a private event's stream gets neither the Wi-Fi password nor the check-in code", async (t) => {
  const event = await t.tournament({ checkIn: true, guests: 2 });
  await event.person.ok('PATCH', '/api/me/venue', { wifi: { name: 'Dragon', password: PASSWORD } });
  const [{ checkInCode }, { venuePath }] = [await event.read('/way-in'), await event.read('/desk')];
  const { path } = await event.read('/stream-link');
  assert.match(await t.stranger().get(path), 'Friday Night');

  const stream = await event.through(path);
  const answers = await everythingFor(stream);
  for (const secret of [PASSWORD, `"${checkInCode}\\`, `"${checkInCode}"`, venuePath.slice(-20)])
    assert.equal(holding(answers, secret), [], secret);
  await event.send({ type: 'replaceLink', link: 'venue' });
  assert.is(await stream.statusOf(), 404);
});

test.run();
