import * as assert from 'uvu/assert';

export const PASSWORD = 'correct horse battery';

let accounts = 0;

/** Somebody with a device of their own: an HTTP client that keeps its cookies. */
export class Person {
  server: { url: string };
  username: string | undefined;
  cookies = new Map<string, string>();

  /** The username is the name with a number that keeps it apart from other tests'. */
  static async withAccount(server, name = 'Player') {
    const person = new Person(server);
    person.username = `${name}${++accounts}`;
    await person.post('/api/accounts', { username: person.username, password: PASSWORD });
    return person;
  }

  constructor(server) {
    this.server = server;
  }

  get cookie() {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  /** A string or a buffer is sent as it is, anything else as JSON. Redirects are not followed. */
  async request(method, path, body?, headers = {}) {
    const raw = typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(this.server.url + path, {
      method,
      redirect: 'manual',
      headers: { cookie: this.cookie, 'content-type': 'application/json', ...headers },
      body: raw ? body : JSON.stringify(body),
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    const { status } = response;
    return { status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }

  /** Expects success, and gives the body. */
  async ok(method, path, body?) {
    const answer = await this.request(method, path, body);
    assert.ok(answer.status < 400, `${method} ${path} ${JSON.stringify(body)}: ${answer.text}`);
    return answer.body ?? answer.text;
  }

  /** The code of the refusal, if it is one. */
  async codeOf(method, path, body?) {
    return (await this.request(method, path, body)).body?.code;
  }

  async signedInAs() {
    return (await this.get('/api/me')).account?.username;
  }

  /** The same device, asking another server. */
  at(server) {
    return Object.assign(new Person(server), { cookies: this.cookies });
  }

  get(path) {
    return this.ok('GET', path);
  }

  post(path, body = {}) {
    return this.ok('POST', path, body);
  }
}
