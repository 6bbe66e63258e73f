import type { ServerResponse } from 'node:http';
import pLimit from 'p-limit';
import { signedInAccount } from '../accounts/sign-ins.ts';
import { logError } from '../platform/logger.ts';
import type { Caller } from '../rooms/room.ts';
import type { Services } from './services.ts';
import { entriesAfter } from '../store/event-log.ts';
import { accessOf } from '../tournament/access.ts';
import { feedEntryOf, type CommitNotice, type FeedEntry } from '../tournament/feed.ts';
import { renewedGrants } from '../venues/walls.ts';

const KEEP_ALIVE_MS = 20_000;
const MAX_BACKLOG_BYTES = 8 * 1024 * 1024;

/** Thousands of feeds may be behind at once, and no commit should queue behind all their reads. */
const inTurn = pLimit(2);

/** Only a version's last event has the id, so that resuming never skips the rest of it. */
const textOf = ({ version, items }: FeedEntry): string =>
  items
    .map(([name, data], i) => {
      const id = i === items.length - 1 ? `id: ${version}\n` : '';
      return `event: ${name}\n${id}data: ${JSON.stringify(data)}\n\n`;
    })
    .join('');

/**
 * A Feed is one open stream of Server-Sent Events. It sends every version after `from`, once each
 * and in order.
 */
export class Feed {
  readonly #services: Services;
  readonly #id: string;
  readonly #caller: Caller;
  readonly #response: ServerResponse;
  #version: number;
  #steps: Promise<unknown> = Promise.resolve();

  constructor(
    services: Services,
    id: string,
    caller: Caller,
    response: ServerResponse,
    from: number,
  ) {
    this.#services = services;
    this.#id = id;
    this.#caller = caller;
    this.#response = response;
    this.#version = from;
  }

  open(): void {
    const { notices } = this.#services;
    if (this.#response.destroyed) return;
    this.#response.writeHead(200, {
      'content-type': 'text/event-stream; charset=utf-8',
      // Neither compression nor nginx may hold events back.
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    if (this.#response.req.method === 'HEAD') return void this.#response.end();
    this.#write(`retry: 2000\n${textOf({ version: this.#version, items: [['ready', {}]] })}`);

    const timer = setInterval(() => {
      this.#write(':\n\n');
      // A notice can be lost, as while Redis is away.
      this.#next(() => this.#catchUp());
    }, KEEP_ALIVE_MS);
    const endings = [
      () => clearInterval(timer),
      notices.subscribe(`commit:${this.#id}`, (notice) => this.#next(() => this.#hear(notice))),
      notices.subscribe('account', (accountId) => {
        const { account, grants } = this.#caller.actor;
        const isMaker = grants.some((grant) => grant.kind === 'wall' && grant.maker === accountId);
        if (isMaker || accountId === account?.id) this.#next(() => this.#checkRights());
      }),
    ];
    this.#response.on('close', () => endings.forEach((end) => end()));
    this.#next(() => this.#catchUp());
  }

  #next(step: () => Promise<unknown>): void {
    this.#steps = this.#steps.then(step).catch((error: unknown) => {
      logError(`feeding ${this.#id}`, error);
      this.#response.end();
    });
  }

  async #hear({ entries, mayChangeAccess }: CommitNotice): Promise<void> {
    if (mayChangeAccess) await this.#checkRights();
    const missedSome = (entries[0]?.version ?? 0) > this.#version + 1;
    if (missedSome) await this.#catchUp();
    else this.#send(entries);
  }

  async #catchUp(): Promise<void> {
    // The rights are checked even with nothing to send, because they may have ended just before
    // this feed began to listen.
    const latest = await this.#checkRights();
    while (this.#version < latest && !this.#ended) {
      const entries = await inTurn(async () =>
        this.#ended ? [] : entriesAfter(this.#services.sql, this.#id, this.#version),
      );
      await this.#checkRights();
      if (entries.length === 0) return;
      this.#send(entries.map(feedEntryOf));
    }
  }

  /**
   * Ends the stream if the caller may no longer view the Tournament. Returns the Tournament's
   * version.
   */
  async #checkRights(): Promise<number> {
    const { sql, rooms } = this.#services;
    const { actor, signInId } = this.#caller;
    const account = actor.account && (await signedInAccount(sql, signInId));
    const grants = await renewedGrants(sql, this.#id, actor.grants);
    const tournament = await rooms.read(this.#id);
    const mayView = tournament && accessOf(tournament, { account, grants }).mayView;
    if (!mayView) this.#response.end();
    return tournament?.view.version ?? 0;
  }

  #send(entries: FeedEntry[]): void {
    const fresh = entries.filter(({ version }) => version > this.#version);
    this.#version = fresh.at(-1)?.version ?? this.#version;
    this.#write(fresh.map(textOf).join(''));
  }

  get #ended(): boolean {
    return this.#response.writableEnded || this.#response.destroyed;
  }

  #write(text: string): void {
    if (this.#ended || !text) return;
    // A reader that is cut off resumes where it was.
    if (this.#response.writableLength > MAX_BACKLOG_BYTES) this.#response.destroy();
    else this.#response.write(text);
  }
}
