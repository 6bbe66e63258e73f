import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { localUrl, networksOf } from './addresses.ts';
import type { Config } from './config.ts';
import type { Network } from '../protocol/networks.ts';

/** Knows where phones reach this server now. A laptop's addresses change with the Wi-Fi. */
export class PhoneAddress {
  readonly #fixed: string | undefined;
  readonly #bound: () => AddressInfo;
  /** The desk's choice is a fact of this machine, so it is in no backup. */
  readonly #file: string;
  #chosen: string | undefined;

  constructor({ publicUrl, dataDir }: Config, bound: () => AddressInfo) {
    this.#fixed = publicUrl;
    this.#bound = bound;
    this.#file = join(dataDir, 'phone-address');
    if (existsSync(this.#file)) this.#chosen = readFileSync(this.#file, 'utf8');
  }

  get networks(): Network[] {
    return networksOf(this.#bound());
  }

  /** The address to show comes first. The list is empty on a machine with no network. */
  get urls(): string[] {
    if (this.#fixed) return [this.#fixed];
    const isChosen = (url: string): number => Number(url === this.#chosen);
    return this.networks.map(({ url }) => url).toSorted((a, b) => isChosen(b) - isChosen(a));
  }

  get url(): string {
    return this.urls[0] ?? localUrl(this.#bound());
  }

  choose(url: string): void {
    mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
    writeFileSync(this.#file, url);
    this.#chosen = url;
  }
}
