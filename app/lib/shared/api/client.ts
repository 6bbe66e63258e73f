import { browser } from '$app/environment';
import { m } from '$lib/paraglide/messages.js';
import type { Refusal } from '$protocol/refusals.ts';
import { error } from '@sveltejs/kit';

const TIMEOUT_MS = 15_000;

/** The message is in the user's language. There is no refusal if the server gave no answer. */
export class RequestFailed extends Error {
  readonly refusal: Refusal | undefined;

  constructor(message: string, refusal?: Refusal) {
    super(message);
    this.refusal = refusal;
  }
}

export const failureText = (failure: unknown): string =>
  failure instanceof RequestFailed ? failure.message : m.unexpected_error();

async function failureOf(response: Response): Promise<RequestFailed> {
  const refusal = (await response.json()) as Refusal;
  // Most visits meet no refusal, so their wordings load on demand.
  const text = await import('$lib/shared/text/refusals.ts').then(
    ({ refusalText }) => refusalText(refusal),
    () => refusal.message,
  );
  return new RequestFailed(text, refusal);
}

/** Sends a request from the browser. Throws `RequestFailed`. */
export async function request<Answer = void>(
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
  path: string,
  body?: unknown,
  timeoutMs: number = TIMEOUT_MS,
  breakOff?: AbortSignal,
): Promise<Answer> {
  const ending = new AbortController();
  for (const signal of [AbortSignal.timeout(timeoutMs), breakOff]) {
    signal?.addEventListener('abort', () => ending.abort());
  }
  try {
    const response = await fetch(path, {
      method,
      signal: ending.signal,
      ...(body !== undefined && {
        headers: { 'content-type': 'application/json' },
        body: body instanceof Blob ? body : JSON.stringify(body),
      }),
    });
    if (!response.ok) throw await failureOf(response);
    const text = await response.text();
    return (text ? JSON.parse(text) : undefined) as Answer;
  } catch (failure) {
    // A proxy's error page and a lost connection both mean that Tablecall did not answer.
    throw failure instanceof RequestFailed ? failure : new RequestFailed(m.unreachable());
  }
}

/**
 * Reads the API in a `load` function, with that function's `fetch`. A refusal becomes the error
 * page.
 */
export async function read<Answer>(fetch: typeof globalThis.fetch, path: string): Promise<Answer> {
  const response = await fetch(path).catch(() => undefined);
  if (response?.ok) return (await response.json()) as Answer;
  const status = response?.status ?? 503;
  // Unlike a refusal this may pass, and `handleFailedLoad` keeps the page that is on show.
  if (browser && status >= 500) throw new RequestFailed(m.unreachable());
  const failure = response && (await failureOf(response).catch(() => undefined));
  error(status, {
    message: failure?.message ?? m.unreachable(),
    details: failure?.refusal?.details,
  });
}

export const tournamentApi = (id: string): string => `/api/tournaments/${encodeURIComponent(id)}`;
