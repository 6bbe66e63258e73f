import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request as forward } from 'node:http';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { scratchFolder } from './scratch.ts';

const VISITOR = '203.0.113.7';

function certificate() {
  const [key, cert] = ['key', 'cert'].map((name) => join(scratchFolder(), name));
  const kind = 'req -x509 -nodes -subj /CN=cup.test -newkey ec -pkeyopt ec_paramgen_curve:P-256';
  execFileSync('openssl', [...kind.split(' '), '-keyout', key, '-out', cert], { stdio: 'pipe' });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

/** An HTTPS proxy on this machine, which adds the headers that a Cloudflare tunnel adds. */
export async function startTunnel(server: { url: string }) {
  const passOn = ({ url, method, headers }) =>
    forward(server.url + url, {
      method,
      agent: false,
      headers: {
        ...headers,
        'x-forwarded-for': [headers['x-forwarded-for'], VISITOR].filter(Boolean).join(),
        'x-forwarded-proto': 'https',
        'cf-connecting-ip': VISITOR,
        'cf-visitor': '{"scheme":"https"}',
        'cdn-loop': 'cloudflare',
      },
    });

  const proxy = createServer(certificate(), (request, response) => {
    const onward = request.pipe(passOn(request)).on('error', () => response.destroy());
    onward.on('response', (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
  });
  proxy.on('upgrade', (request, visitor) => {
    const onward = passOn(request).on('error', () => visitor.destroy());
    onward.end().on('upgrade', ({ headers }, socket, head) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      visitor.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
      visitor.write(head);
      socket.on('error', () => visitor.destroy()).pipe(visitor);
      visitor.on('error', () => socket.destroy()).pipe(socket);
    });
  });
  const sockets = [];
  proxy.on('secureConnection', (socket) => sockets.push(socket));
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `https://cup.test:${proxy.address().port}`,
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
