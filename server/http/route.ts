import type { Request, Response } from 'express';
import type { z } from 'zod';
import type { Services } from './services.ts';
import { validated } from '../platform/validation.ts';

interface Described {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** A parameter in the path is written as `:name`. */
  path: string;
  summary: string;
  /** This is the status on success, and it defaults to 200. */
  status?: number;
  /** `produces` is the media type of the answer, and it defaults to JSON. */
  produces?: string;
}

export interface Exchange {
  services: Services;
  request: Request;
  response: Response;
}

/** Routes are data, so that the router and the OpenAPI document cannot differ. */
export interface Route extends Described {
  body?: z.ZodType;
  query?: z.ZodObject;
  /** Gives the answer's body, unless it has answered by itself. */
  handle: (exchange: Exchange) => Promise<unknown>;
}

export function route<Body extends z.ZodType, Query extends z.ZodObject>(
  described: Described & { body?: Body; query?: Query },
  handle: (exchange: Exchange & { body: z.output<Body>; query: z.output<Query> }) => unknown,
): Route {
  const { body, query } = described;
  return {
    ...described,
    handle: async (exchange) =>
      handle({
        ...exchange,
        body: (body && validated(body, exchange.request.body)) as z.output<Body>,
        query: (query && validated(query, exchange.request.query)) as z.output<Query>,
      }),
  };
}
