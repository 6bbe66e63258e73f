import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Network } from '../protocol/networks.ts';
import { onceATurn } from './once-a-turn.ts';

// Virtual machines and VPNs have addresses too, but no phone in the room can reach them. Windows
// calls many of their adapters just "Ethernet 2", so the maker's part of the MAC counts as well.
const VIRTUAL_NAME =
  /^(docker|br-|bridge\d|veth|virbr|lx[cd]br|vnic|u?tun|tap|ppp|ipsec|wg|zt)|vmnet|vmware|vbox|virtual|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|warp/i;
const VIRTUAL_MACS = Object.values({
  tunnel: '00:00:00:00:00:00',
  virtualBox: '0a:00:27',
  vmware: '00:50:56:c0',
  hyperV: '00:15:5d',
  parallels: '00:1c:42',
  openVpn: '00:ff',
  cisco: '00:05:9a',
  fortinet: '00:09:0f',
  globalProtect: '02:50:41',
});
/** On a MacBook, en0 is the Wi-Fi. */
const WIRELESS_NAME = /^(wi-?fi|wireless|wl|en0$)/i;

type Adapter = NetworkInterfaceInfo & { name: string };

/** Each of these speaks against an address, and the gravest comes first. */
const DOUBTS: ((adapter: Adapter) => boolean)[] = [
  ({ mac, cidr }) => VIRTUAL_MACS.some((maker) => mac.startsWith(maker)) || /\/32$/.test(`${cidr}`),
  ({ name }) => VIRTUAL_NAME.test(name),
  // The laptop is that network's router: it is its own hotspot, or more often a virtual machine's.
  ({ address }) => address.endsWith('.1'),
  ({ name }) => !WIRELESS_NAME.test(name),
];

const likelierFirst = (a: Adapter, b: Adapter): number =>
  DOUBTS.map((doubt) => Number(doubt(a)) - Number(doubt(b))).find(Boolean) ?? 0;

const urlOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

const isEveryInterface = ({ address }: AddressInfo): boolean =>
  address === '::' || address === '0.0.0.0';

/** Returns the address by which this machine reaches the server. */
export const localUrl = (bound: AddressInfo): string =>
  urlOf(isEveryInterface(bound) ? '127.0.0.1' : bound.address, bound.port);

/** Every page needs these, and the system is slow to list them. */
const adapters = onceATurn((): Adapter[] =>
  Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses.map((address) => ({ ...address, name })),
  ),
);

const withoutWrapping = (host: string): string =>
  host.replace(/^\[|\]$/g, '').replace(/^::ffff:/, '');

export const isLoopback = (host: string): boolean =>
  /^(localhost|127(\.\d+){3}|0\.0\.0\.0|::1)$/.test(withoutWrapping(host));

/** Tells whether a request's address, or the host that it names, is this machine's. */
export function isThisMachine(host: string): boolean {
  return isLoopback(host) || adapters().some(({ address }) => address === withoutWrapping(host));
}

/** Returns the networks by which others reach the server, likeliest first. */
export function networksOf(bound: AddressInfo): Network[] {
  return adapters()
    .filter(({ address, family, internal }) =>
      isEveryInterface(bound)
        ? family === 'IPv4' && !internal && !address.startsWith('169.254.')
        : address === bound.address && !internal,
    )
    .toSorted(likelierFirst)
    .map(({ name, address }) => ({ name, url: urlOf(address, bound.port) }));
}

/** Returns the origin, if the text is an address with no path. */
export function originIn(text: string): string | undefined {
  const url = URL.parse(text);
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`
    ? url.origin
    : undefined;
}
