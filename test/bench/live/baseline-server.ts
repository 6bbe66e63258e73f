// The two things that Tablecall is measured against, in a process of their own. Neither saves
// anything or checks any right, which only flatters them.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { WebSocketServer } from 'ws';
import { standings } from '../../../engine/index.ts';

const feeds = new Set();
let record, names, cached;

function cachedStandings() {
  const rows = () => standings(record).map((row) => ({ ...row, name: names[row.id] }));
  return (cached ??= gzipSync(JSON.stringify(rows())));
}

let version = 0;
const routes = {
  '/record': (body) => void ({ record, names } = JSON.parse(body)),
  '/result'(body) {
    const { table, wins } = JSON.parse(body);
    record.rounds.at(-1).matches[table - 1].wins = wins;
    cached = undefined;
    version++;
    for (const feed of feeds) feed.write(`data: ${version}\n\n`);
  },
  '/standings': (_, response) => (response.setHeader('etag', version), cachedStandings()),
  '/broadcast': (body) => sockets.clients.forEach((socket) => socket.send(body)),
};

const server = createServer({ keepAliveTimeout: 600_000 }, async (request, response) => {
  if (request.url !== '/feed')
    return response.end(routes[request.url](await buffer(request), response));
  feeds.add(response.writeHead(200));
  response.flushHeaders();
});
const sockets = new WebSocketServer({ server });
server.listen({ port: 0, host: '127.0.0.1', backlog: 4_096 }, () =>
  process.send(server.address().port),
);
