import type { Receipt } from '$protocol/answers.ts';
import type { Command } from '$protocol/commands.ts';
import { request, RequestFailed, tournamentApi } from './client.ts';

/** Long enough for the server to restart, short enough that nobody has walked away. */
const RETRY_FOR_MS = 30_000;
const RETRY_PAUSE_MS = 1_000;

// randomUUID needs HTTPS, which a laptop at the venue does not have.
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

const mayPass = (failure: unknown): boolean =>
  failure instanceof RequestFailed && (!failure.refusal || failure.refusal.code === 'not-saved');

const secondsToWait = (failure: unknown): number | undefined =>
  failure instanceof RequestFailed && failure.refusal?.code === 'too-many-requests'
    ? Number(failure.refusal.details?.seconds)
    : undefined;

/**
 * Repeats carry one id, so the command is applied once however often it arrives. With `until` it
 * is repeated for as long as that allows, and waits a rate limit out too.
 */
export async function sendCommand(
  tournament: string,
  command: Command,
  until?: AbortSignal,
): Promise<Receipt> {
  const body = { id: randomId(), ...command };
  const giveUpAt = Date.now() + RETRY_FOR_MS;
  for (;;) {
    try {
      return await request<Receipt>('POST', `${tournamentApi(tournament)}/commands`, body);
    } catch (failure) {
      const seconds = until && secondsToWait(failure);
      if (!mayPass(failure) && seconds === undefined) throw failure;
      const pauseMs = 1000 * (seconds ?? 0) + RETRY_PAUSE_MS * (0.5 + Math.random());
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
      if (until ? until.aborted : Date.now() > giveUpAt) throw failure;
    }
  }
}
