import type { Request, Response } from 'express';
import { finished } from 'node:stream';
import type { Services } from '../services.ts';
import { signedIn } from './caller.ts';

/** Below this a body is free, so that nobody's uploads can stop the Results of their hall. */
const SMALL_BYTES = 32 * 1024;

/** Counts a large body before it is read. One that hides its length, or is packed, counts in full. */
export async function admitBody(
  services: Services,
  request: Request,
  response: Response,
  mostBytes: number,
): Promise<void> {
  const { headers } = request;
  const isHidden = headers['transfer-encoding'] ?? headers['content-encoding'];
  const bytes = isHidden ? mostBytes : Math.min(Number(headers['content-length'] ?? 0), mostBytes);
  if (bytes <= SMALL_BYTES) return;

  const accountId = (await signedIn(services, request))?.id;
  const release = services.quotas.holdBody(accountId, bytes);
  finished(response, () => release());
  await services.rateLimits.upload(accountId ?? request.ip ?? '', bytes);
}
