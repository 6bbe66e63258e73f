import { m } from '$lib/paraglide/messages.js';
import type { Receipt } from '$protocol/answers.ts';
import type { Command } from '$tournament/commands.ts';
import { request, RequestFailed, tournamentApi } from './client.ts';
import { withdrawal } from './withdrawal.ts';

/** This is long enough for the server to restart, and short enough that nobody has walked away. */
const RETRY_FOR_MS = 30_000;
const RETRY_PAUSE_MS = 1_000;
/** A dialog that is closed right after a tap was done with, and its command is all but answered. */
const GRACE_MS = 1_000;

// randomUUID needs HTTPS, which a laptop at the venue does not have.
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

const mayPass = (failure: unknown): boolean =>
  failure instanceof RequestFailed && (!failure.refusal || failure.refusal.code === 'not-saved');

/** Two refusals pass with patience: a rate limit, and that of a server on the wrong data. */
function secondsToWait(failure: unknown): number | undefined {
  const refusal = failure instanceof RequestFailed ? failure.refusal : undefined;
  if (refusal?.code === 'not-found') return 0;
  return refusal?.code === 'too-many-requests' ? Number(refusal.details?.seconds) : undefined;
}

/**
 * Repeats carry one id, so the command is applied once however often it arrives. With `until` it
 * is repeated for as long as that allows, and waits some refusals out too. Closing the dialog that
 * sent it ends the repeats.
 */
export async function sendCommand(
  tournament: string,
  command: Command,
  until?: AbortSignal,
): Promise<Receipt> {
  const body = { id: randomId(), ...command };
  const path = `${tournamentApi(tournament)}/commands`;
  const sentAt = Date.now();
  const withdrawn = until ? undefined : withdrawal();
  const hanging = new AbortController();
  const onceWithdrawn = new Promise((resolve) => withdrawn?.addEventListener('abort', resolve));
  void onceWithdrawn.then(() => setTimeout(() => hanging.abort(), sentAt + GRACE_MS - Date.now()));

  while (!withdrawn?.aborted) {
    try {
      return await request<Receipt>('POST', path, body, undefined, hanging.signal);
    } catch (failure) {
      const seconds = until && secondsToWait(failure);
      if (!mayPass(failure) && seconds === undefined) throw failure;
      const pauseMs = 1000 * (seconds ?? 0) + RETRY_PAUSE_MS * (0.5 + Math.random());
      await Promise.race([onceWithdrawn, new Promise((resolve) => setTimeout(resolve, pauseMs))]);
      if (until ? until.aborted : Date.now() > sentAt + RETRY_FOR_MS) throw failure;
    }
  }
  throw new RequestFailed(m.withdrawn());
}
