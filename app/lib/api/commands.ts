import type { Receipt } from '$protocol/answers.ts';
import type { Command } from '$protocol/commands.ts';
import { request, RequestFailed, tournamentApi } from './client.ts';

/** Long enough for the server to restart, short enough that nobody has walked away. */
const RETRY_FOR_MS = 30_000;
const RETRY_PAUSE_MS = 1_000;

// randomUUID needs HTTPS, which a laptop at the venue does not have.
const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

const mayPass = (failure: unknown): boolean =>
  failure instanceof RequestFailed && (!failure.refusal || failure.refusal.code === 'not-saved');

/** Repeats carry one id, so the command is applied once however often it arrives. */
export async function sendCommand(tournament: string, command: Command): Promise<Receipt> {
  const body = { id: randomId(), ...command };
  const giveUpAt = Date.now() + RETRY_FOR_MS;
  for (;;) {
    try {
      return await request<Receipt>('POST', `${tournamentApi(tournament)}/commands`, body);
    } catch (failure) {
      if (!mayPass(failure)) throw failure;
      await new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE_MS * (0.5 + Math.random())));
      if (Date.now() > giveUpAt) throw failure;
    }
  }
}
