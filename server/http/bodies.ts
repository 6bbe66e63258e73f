import type { Request } from 'express';
import type { Release } from '../rooms/quotas.ts';
import { admitBytes } from '../rooms/door.ts';
import type { Services } from './services.ts';
import { addressOf } from './address.ts';
import { signedIn } from './caller.ts';

/**
 * Counts a large body before it is read. One that hides its length, or is packed, counts in full.
 * It stays counted until the work has ended, since a sender who hangs up frees no memory.
 */
export function admitBody(
  services: Services,
  request: Request,
  mostBytes: number,
): Promise<Release> {
  const { headers } = request;
  const isHidden = headers['transfer-encoding'] ?? headers['content-encoding'];
  const bytes = isHidden ? mostBytes : Math.min(Number(headers['content-length'] ?? 0), mostBytes);
  return admitBytes(services, bytes, async () => ({
    accountId: (await signedIn(services, request))?.id,
    address: addressOf(request),
  }));
}
