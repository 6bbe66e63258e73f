// This file limits how long a body may take to arrive. Node has one limit for all requests, so that
// one is the uploads', and all others are ended sooner from here.
import type { Request, RequestHandler } from 'express';

const ORDINARY_MS = 5 * 60_000;
const STALLED_MS = 60_000;

const deadlines = new WeakMap<Request, NodeJS.Timeout>();

export const limitBodyTime: RequestHandler = (request, response, next) => {
  const { headers, socket } = request;
  if (!headers['content-length'] && !headers['transfer-encoding']) return next();

  // Once the body is here, the answer may take its time.
  const cutOff = (): void => void (request.complete || socket.destroy());
  response.setTimeout(STALLED_MS, cutOff);
  const deadline = setTimeout(cutOff, ORDINARY_MS).unref();
  deadlines.set(request, deadline);
  request.once('close', () => clearTimeout(deadline));
  next();
};

/** Lifts the ordinary deadline. Call it only for a sender who is known to be allowed the upload. */
export const allowUploadTime = (request: Request): void => clearTimeout(deadlines.get(request));
