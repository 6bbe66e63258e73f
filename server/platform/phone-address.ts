import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { localUrl, networksOf } from './addresses.ts';
import type { Config } from './config.ts';
import { PublicAddress } from './public-address.ts';
import type { Network } from '../protocol/networks.ts';

/** Knows where phones reach this server now. A laptop's addresses change with the Wi-Fi. */
export class PhoneAddress {
  /** With several processes, or with PUBLIC_URL, the address is the operator's to set. */
  readonly isFixed: boolean;
  readonly ofAdmin: PublicAddress;
  readonly #fixed: string | undefined;
  readonly #bound: () => AddressInfo;
  /** The desk's choice is a fact of this machine, so it is in no backup. */
  readonly #file: string;
  #chosen: string | undefined;

  constructor({ publicUrl, redisUrl, dataDir }: Config, bound: () => AddressInfo) {
    this.isFixed = Boolean(publicUrl || redisUrl);
    this.ofAdmin = new PublicAddress(dataDir);
    this.#fixed = publicUrl || undefined;
    this.#bound = bound;
    this.#file = join(dataDir, 'phone-address');
    if (existsSync(this.#file)) this.#chosen = readFileSync(this.#file, 'utf8');
  }

  get networks(): Network[] {
    return networksOf(this.#bound());
  }

  /** This is the address that the operator or an Admin has set, if one has. */
  get publicUrl(): string | undefined {
    return this.isFixed ? this.#fixed : this.ofAdmin.current?.url;
  }

  get localUrl(): string {
    return localUrl(this.#bound());
  }

  /** The address to show comes first. The list is empty on a machine with no network. */
  get urls(): string[] {
    if (this.#fixed) return [this.#fixed];
    const { publicUrl, networkUrls } = this;
    return [...new Set([...(publicUrl ? [publicUrl] : []), ...networkUrls])];
  }

  /** A laptop behind a tunnel has two addresses that players use. */
  get both(): [publicUrl: string, wifiUrl: string] | undefined {
    const publicUrl = this.isFixed ? undefined : this.publicUrl;
    const wifiUrl = publicUrl && this.networkUrls[0];
    return wifiUrl && wifiUrl !== publicUrl ? [publicUrl, wifiUrl] : undefined;
  }

  get networkUrls(): string[] {
    const isChosen = (url: string): number => Number(url === this.#chosen);
    return this.networks.map(({ url }) => url).toSorted((a, b) => isChosen(b) - isChosen(a));
  }

  get url(): string {
    return this.urls[0] ?? this.localUrl;
  }

  choose(url: string): void {
    mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
    writeFileSync(this.#file, url);
    this.#chosen = url;
  }
}
