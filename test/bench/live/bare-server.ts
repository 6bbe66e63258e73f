// This is the baseline, in a process of its own: `ws` and nothing else. It saves nothing and checks
// no right, which only flatters it.
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

const server = createServer(async (request, response) => {
  const message = await buffer(request);
  for (const socket of sockets.clients) socket.send(message);
  response.end();
});
const sockets = new WebSocketServer({ server }).on('connection', (socket) => socket.send('{}'));

process.on('message', () => process.send(process.cpuUsage()));
server.listen({ port: 0, host: '127.0.0.1', backlog: 4_096 }, () =>
  process.send(server.address().port),
);
