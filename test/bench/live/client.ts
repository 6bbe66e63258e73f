// The benchmark's phones share the machine with the server, so they use the leanest client there is.
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import pLimit from 'p-limit';

/** More than this would overflow the kernel's queue of connections, and time its retries instead. */
const AT_ONCE = 250;
const agent = new Agent({ keepAlive: true });

/** Gives the body as it travels, which may be compressed. */
export async function ask(method: string, url: string, headers = {}, body = '') {
  const [response] = await once(request(url, { method, headers, agent }).end(body), 'response');
  const answer = await buffer(response);
  if (response.statusCode >= 400) throw new Error(`${url}: ${answer}`);
  return answer;
}

export async function post(url: string, key: string, body: object) {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  return JSON.parse(await ask('POST', url, headers, JSON.stringify(body)));
}

export const forAll = (items, work) => pLimit(AT_ONCE).map(items, work);
