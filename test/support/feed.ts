import type { TestEvent } from './event.ts';
import { until } from './socket.ts';

/** An open feed of Server-Sent Events, and all that it has received. */
export class TestFeed {
  text = '';
  ended = false;
  #closing = new AbortController();

  static async open({ api, person }: TestEvent, lastEventId?) {
    const feed = new TestFeed();
    const resuming = lastEventId === undefined ? {} : { 'last-event-id': `${lastEventId}` };
    const { status, body } = await fetch(`${person.server.url}${api}/feed`, {
      headers: { cookie: person.cookie, ...resuming },
      signal: feed.#closing.signal,
    });
    if (status !== 200) throw new Error(`The feed is refused with ${status}`);
    const writing = new WritableStream({ write: (text) => void (feed.text += text) });
    const end = () => (feed.ended = true);
    body.pipeThrough(new TextDecoderStream()).pipeTo(writing).then(end, end);
    await until(() => feed.text.includes('\n\n'));
    return feed;
  }

  get #all() {
    const complete = this.text.matchAll(/^event: (.+)\n(?:id: (.+)\n)?data: (.+)\n\n/gm);
    return [...complete].map(([, name, id, data]) => ({ name, id, data: JSON.parse(data) }));
  }

  /** Without the `ready` that every feed begins with. */
  get events() {
    return this.#all.slice(1);
  }

  get lastEventId() {
    return Number(this.#all.findLast(({ id }) => id).id);
  }

  reaches({ version }) {
    return until(() => this.lastEventId >= version);
  }

  close() {
    this.#closing.abort();
  }
}
