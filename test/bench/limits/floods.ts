import { execFileSync } from 'node:child_process';
import { get } from 'node:http';
import { TestEvent } from '../../support/event.ts';
import { Person } from '../../support/person.ts';
import { TestServer } from '../../support/server.ts';
import { TestSocket } from '../../support/socket.ts';
import { figure, inBatches, longestWaitDuring, megabytes, row, timed } from '../measuring.ts';
import { listOf } from './files.ts';

const OPEN = { visibility: 'public', signUp: true };
const FLOOD_MS = 30_000;

function tally(outcomes) {
  const counts = {};
  for (const outcome of outcomes) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return JSON.stringify(counts);
}

/** Twenty Guests register the longest list that is taken, over and over. */
export async function socket() {
  const server = await TestServer.start();
  const event = await TestEvent.create(server, { guests: 20 });
  const onDisk = () => parseInt(`${execFileSync('du', ['-sb', server.env.DATA_DIR])}`);
  const [before, end] = [onDisk(), Date.now() + FLOOD_MS];
  const lists = [listOf(31_000), listOf(400_000)];
  const flooding = inBatches((await event.view()).participants, 20, async ({ id }) => {
    const open = await TestSocket.open(await event.asGuest(id));
    for (let kind = 1; Date.now() < end && !open.closeCode;) {
      const { refusal } = await open.send({ type: 'registerDeck', list: lists[kind] });
      if (refusal) kind = 0;
      await new Promise((resolve) => setTimeout(resolve, kind ? 700 : 60));
    }
    await open.close();
  });
  const wait = await longestWaitDuring(flooding, event.person);
  row(
    'lists over sockets for 30 s',
    `+${megabytes(onDisk() - before)} on disk, others wait ${figure(wait)} ms`,
  );
  await server.kill();
}

export async function crowd() {
  const server = await TestServer.start();
  const event = await TestEvent.create(server, OPEN);
  async function send(command, address = '192.0.2.1', person = new Person(server)) {
    const headers = { 'x-forwarded-for': address };
    const { body } = await person.request('POST', `${event.api}/commands`, command, headers);
    return body.code ?? 'ok';
  }
  async function flood(label, count, one) {
    const running = timed(() => inBatches([...Array(count).keys()], 200, one));
    const wait = await longestWaitDuring(running, event.person);
    const [outcomes, ms] = await running;
    row(label, `${tally(outcomes)} in ${figure(ms / 1000)} s, others wait ${figure(wait)} ms`);
  }
  const joining = (i) => ({ type: 'joinAsGuest', name: `Guest ${i}` });
  const claiming = (i) => ({ type: 'claimGuest', participant: `${1 + (i % 2_000)}` });

  await flood('a hall of 2,000 joins from one address', 2_000, (i) => send(joining(i)));
  await flood('8,000 more from there', 8_000, (i) => send(joining(i)));
  row('  then a player from elsewhere', await send(joining(0), '192.0.2.2'));
  row(
    '  then the desk adds one',
    await send({ type: 'addGuests', names: ['A'] }, undefined, event.person),
  );
  await flood('4,000 claims from there', 4_000, (i) => send(claiming(i)));
  row('  then a claim from the same address', await send(claiming(0)));

  const feeds = [];
  const openFeed = () =>
    new Promise((resolve) => {
      const feed = get(`${server.url}${event.api}/feed`, { agent: false }, (answer) => {
        resolve(answer.resume().statusCode);
      });
      feeds.push(feed.on('error', ({ code }) => resolve(code)));
    });
  await flood('12,200 feeds from the address of the desk', 12_200, openFeed);
  row(
    "  then the desk's socket",
    (await event.person.codeOf('POST', `${event.api}/socket`)) ?? 'ok',
  );

  const { claims, guestsWithPhone } = await event.read('/desk');
  for (const command of [
    { type: 'declineClaims', claims: claims.map(({ id }) => id) },
    { type: 'removeParticipants', participants: guestsWithPhone },
  ]) {
    const [outcome, ms] = await timed(() => send(command, undefined, event.person));
    row(`${command.type}, all`, `${outcome} in ${figure(ms)} ms`);
  }
  await server.kill();
  for (const feed of feeds) feed.destroy();
}
