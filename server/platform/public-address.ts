import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { logError } from './logger.ts';

const HOUR_MS = 3_600_000;
/** Such a name dies with its tunnel, and next week's QR codes must not lead to it. */
const QUICK_TUNNEL = /\.trycloudflare\.com$/;
const QUICK_TUNNEL_IDLE_MS = 12 * HOUR_MS;

interface Stored {
  url: string;
  setAt: number;
  reachedAt: number | null;
}

/** This is the address that an Admin has set. It leads to this machine, so it is in no backup. */
export class PublicAddress {
  readonly #file: string;
  #stored: Stored | undefined;
  #savedAt = 0;

  constructor(dataDir: string) {
    this.#file = join(dataDir, 'public-address.json');
    if (existsSync(this.#file)) this.#stored = JSON.parse(readFileSync(this.#file, 'utf8'));
  }

  get current(): Stored | undefined {
    if (!this.#stored) return undefined;
    const { url, setAt, reachedAt } = this.#stored;
    const isIdle = Date.now() - (reachedAt ?? setAt) > QUICK_TUNNEL_IDLE_MS;
    return isIdle && QUICK_TUNNEL.test(url) ? undefined : this.#stored;
  }

  set(url: string | null): void {
    if (url === this.current?.url) return;
    const stored = url === null ? undefined : { url, setAt: Date.now(), reachedAt: null };
    this.#save(stored);
    this.#stored = stored;
    this.#savedAt = 0;
  }

  /** A request for this host shows that the address works, also one that had gone idle. */
  noteRequest(host: string | undefined): void {
    if (!this.#stored?.url.endsWith(`//${host}`)) return;
    this.#stored.reachedAt = Date.now();
    if (Date.now() - this.#savedAt < HOUR_MS) return;
    this.#savedAt = Date.now();
    try {
      this.#save(this.#stored);
    } catch (error) {
      logError('noting a request at the public address', error);
    }
  }

  #save(stored: Stored | undefined): void {
    if (!stored) return rmSync(this.#file, { force: true });
    mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
    writeFileSync(`${this.#file}.new`, JSON.stringify(stored), { flush: true });
    renameSync(`${this.#file}.new`, this.#file);
  }
}
