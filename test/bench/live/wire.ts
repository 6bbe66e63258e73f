import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

const REQUEST = /^(?:GET|POST|PUT|DELETE) (\S+) HTTP/;
/** Scripts, styles and fonts are the same for every event, and a phone keeps them. */
const CODE = /^\/(_app\/immutable\/|service-worker\.js)/;

/** Stands between a browser and the server, and counts the bytes of both directions. */
export class Wire {
  url: string;
  #bytes = 0;
  #lastAt = 0;
  readonly #sockets = new Set<Socket>();

  static async to(server) {
    const wire = new Wire();
    const proxy = createServer((near) => wire.#carry(near, connect(server.env.PORT, '127.0.0.1')));
    await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
    wire.url = `http://127.0.0.1:${proxy.address().port}`;
    return wire;
  }

  #carry(near: Socket, far: Socket) {
    let isCounted = true;
    near.on('data', (chunk) => {
      const path = REQUEST.exec(chunk.toString('latin1'))?.[1];
      if (path) isCounted = !CODE.test(path);
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      this.#sockets.add(from.setNoDelay());
      from.on('data', ({ length }) => {
        this.#lastAt = performance.now();
        if (isCounted) this.#bytes += length;
      });
      from.on('error', () => {}).on('close', () => to.end());
      from.pipe(to);
    }
  }

  get quietMs() {
    return performance.now() - this.#lastAt;
  }

  /** Gives the count since the last call. */
  take() {
    const bytes = this.#bytes;
    this.#bytes = 0;
    return bytes;
  }

  /** The Wi-Fi blinks. */
  cut() {
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
  }
}
