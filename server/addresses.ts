import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

// Bridges and tunnels have addresses too, but no phone in the room can reach them.
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt|vEthernet)/i;

const urlOf = (host: string, port: number): string =>
  `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

const isEveryInterface = ({ address }: AddressInfo): boolean =>
  address === '::' || address === '0.0.0.0';

/** The address by which this machine reaches the server. */
export const localUrl = (bound: AddressInfo): string =>
  urlOf(isEveryInterface(bound) ? '127.0.0.1' : bound.address, bound.port);

/** The addresses by which others on the network reach it, likeliest first. */
export function networkUrls(bound: AddressInfo): string[] {
  return Object.entries(networkInterfaces())
    .toSorted(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ address, family, internal }) =>
      isEveryInterface(bound)
        ? family === 'IPv4' && !internal && !address.startsWith('169.254.')
        : address === bound.address && !internal,
    )
    .map(({ address }) => urlOf(address, bound.port));
}
