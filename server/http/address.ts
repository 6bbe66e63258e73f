import type { Request } from 'express';
import ipaddr from 'ipaddr.js';

/**
 * Returns the address that limits count by. One IPv6 device can take any address of its /64, so
 * that counts as one.
 */
export function addressOf({ ip = '' }: Request): string {
  if (!ipaddr.IPv6.isValid(ip)) return ip;
  const address = ipaddr.IPv6.parse(ip);
  return address.isIPv4MappedAddress()
    ? address.toIPv4Address().toString()
    : address.parts.slice(0, 4).join(':');
}
