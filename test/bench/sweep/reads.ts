// The routes come from the OpenAPI document and the pages from app/routes, so none is left out.
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { TestFeed } from '../../support/feed.ts';
import { Person } from '../../support/person.ts';
import { png } from '../../support/png.ts';
import { until } from '../../support/socket.ts';
import { Recorder } from '../live/recorder.ts';
import { LIST } from './commands.ts';
import type { Trial } from './trial.ts';

const TOURNAMENT = '/api/tournaments/{id}';
/** These are streams, and are measured as such. */
const ELSEWHERE = [`${TOURNAMENT}/feed`, '/api/backup', '/api/admin/backup'];
const SHEETS = ['by-table', 'slips', 'standings', 'bracket', 'cards'];
const QUERIES = {
  [`${TOURNAMENT}/log`]: ['', '?participant=2', '?table=2'],
  '/t/[id]/print': ['', ...SHEETS.map((sheet) => `?sheet=${sheet}`)],
};
const OF_THE_FIELD =
  /^\/t\/|^\/wall|\/me\/data|\{id\}(\/(record|standings|desk|guest-links|export|matches|penalties|players\.csv|decks$|log\?)|$)/;

const pagePaths = () =>
  readdirSync('app/routes', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('+page.svelte'))
    .map((file) => `/${dirname(file)}`.replace('/.', '/'))
    .sort();

const withQueries = (paths: string[]) =>
  paths.flatMap((path) => (QUERIES[path] ?? ['']).map((query) => path + query));

async function read(trial: Trial, person: Person, pattern: string, { who = '', names = {} }) {
  const values = { id: trial.event.id, ...names };
  const path = pattern.replace(/[[{](\w+)[\]}]/g, (_, name) => values[name]);
  const label = pattern.replace('/api/tournaments/{id}', '/api/…') + (who && `, ${who}`);
  const ofTheField = OF_THE_FIELD.test(pattern) && pattern !== '/t/[id]';
  await trial.repeat(
    async () => {
      await trial.touch();
      const { status, text } = await trial.time(label, ofTheField ? 'field' : 'one', () =>
        person.request('GET', path),
      );
      if (status >= 400) trial.sheet.failures.add(`${trial.shape.name}: ${label} gives ${status}`);
      if (OF_THE_FIELD.test(pattern)) {
        trial.sheet.add(`  KB of ${label}`, trial.shape, Buffer.byteLength(text) / 1000);
      }
    },
    Math.min(3, trial.turns),
  );
}

export async function pageBetweenRounds(trial: Trial) {
  const { person } = await trial.event.asGuest('2');
  await read(trial, person, '/t/[id]', { who: 'unseated' });
}

/** Gives the Owner a store, and a wall with the event on it. Returns the digest of the logo. */
async function furnishRoom(trial: Trial) {
  const { person, id } = trial.event;
  const change = (method: string, pattern: string, body?) =>
    trial.time(`${method} ${pattern}`, 'one', () =>
      person.ok(method, pattern.replace('{id}', id), body),
    );
  const clock = '/api/me/wall/clocks/plain';
  await trial.repeat(async () => {
    await change('DELETE', '/api/me/wall/tournaments/{id}');
    await change('DELETE', clock);
    await change('PATCH', '/api/me/venue', { name: 'Store', wifi: { name: 'Net', password: 'x' } });
    await change('PUT', '/api/me/venue/logo', png(720, 240));
    await change('PUT', `${TOURNAMENT}/venue`);
    await change('PUT', clock, { name: 'Other', lengthMs: 60_000 });
    await change('PATCH', clock, { run: true });
    await change('PUT', '/api/me/wall/tournaments/{id}');
    await change('POST', '/api/me/wall/link');
    await change('POST', '/api/announcements', { text: 'Lunch', tournaments: [id] });
    const { code } = await trial.event.read('/way-in');
    await trial.time('/j/{code}', 'one', () => person.get(`/j/${code ?? 'bcd-fgh-jkm'}`));
  });
  return (await person.get('/api/me/venue')).logoPath.split('/').at(-1);
}

export async function everyRead(trial: Trial) {
  const { event, server } = trial;
  const owner = event.person;
  const { id: deck } = await owner.post('/api/decks', { name: 'Deck', list: LIST });
  const names = {
    deck,
    logo: await furnishRoom(trial),
    username: owner.username,
    participant: '1',
  };
  const { paths } = await owner.get('/api/openapi.json');
  const routes = Object.keys(paths).filter((path) => paths[path].get && !ELSEWHERE.includes(path));
  for (const path of withQueries([...routes, ...pagePaths()])) {
    await read(trial, owner, path, { names });
  }
  await owner.ok('DELETE', `/api/decks/${deck}`);

  const seated = await event.asGuest((await event.round()).paired.at(-1));
  await read(trial, seated.person, '/t/[id]', { who: 'seated' });
  const spectator = new Person(server);
  await read(trial, spectator, '/t/[id]', { who: 'spectator' });
  for (const under of ['', '/standings']) {
    await event.read(under);
    await trial.repeat(() =>
      trial.time(`/api/…${under}, unchanged`, 'field', () => event.as(spectator).read(under)),
    );
  }
}

export async function joinRoom({ event, server }: Trial, participant = '2') {
  const key = (await event.read('/guest-links'))[participant].split('key=')[1];
  return () => Recorder.inRoom(server, event.api, key);
}

export async function streams(trial: Trial) {
  const { event, sheet, shape } = trial;
  const join = await joinRoom(trial);
  await trial.repeat(async () => {
    const { version } = await trial.touch();
    const { socket, bytes } = await trial.time('socket join', 'field', join);
    sheet.add('  KB of socket join', shape, bytes / 1000);
    socket.terminate();
    (await trial.time('feed', 'one', () => TestFeed.open(event))).close();
    await trial.time('feed, resumed from the start', 'field', async () => {
      const feed = await TestFeed.open(event, 1);
      // `reaches` parses the whole stream at each look, which would take longer than the server.
      await until(() => feed.text.includes(`\nid: ${version}\n`));
      feed.close();
    });
  });
}
