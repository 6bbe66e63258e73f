import { z } from 'zod';
import { addCheckpoint, changeCheckpoint, historyOf } from '../../decks/history.ts';
import { isUuid } from '../../decks/ids.ts';
import { requireDeckPhase } from '../../tournament/decks/choices.ts';
import { readList } from '../../tournament/decks/read-list.ts';
import { deckPage, decksOf, publicDecksOf } from '../../decks/reading.ts';
import { participantDeck, registeredDecks } from '../../decks/registered-reading.ts';
import { copiesOf } from '../../decks/registered.ts';
import { changeDeck, createDeck, deleteDeck, type OwnDeck } from '../../decks/saving.ts';
import { sheetOf } from '../../decks/sheet.ts';
import {
  deckChangesSchema,
  deckVersion,
  newDeckSchema,
  trialSchema,
  type RegisteredDecks,
} from '../../protocol/decks.ts';
import { name, participantId, username } from '../../protocol/fields.ts';
import { refuse } from '../../protocol/refusals.ts';
import { callerOf, requireAccount } from '../caller.ts';
import { reading } from '../reading.ts';
import { route, type Exchange, type Route } from '../route.ts';

const DECK = '/api/decks/:deck';
const CHECKPOINT = `${DECK}/checkpoints/:checkpoint`;

const versionInQuery = z.coerce.number().pipe(deckVersion).optional();
const ofPhase = z.object({
  phase: z.coerce.number().int().optional().describe('From 0; else the Phase that is played now.'),
});

function uuidIn({ request }: Exchange, parameter: string): string {
  const id = request.params[parameter];
  return isUuid(id) ? id : refuse('not-found');
}

async function ownerOf({ services, request }: Exchange): Promise<string> {
  const account = await requireAccount(services, request);
  const caller = { actor: { account, grants: [] }, address: '' };
  await services.rateLimits.deckWork(caller, request.body?.list);
  return account.id;
}

const ownDeck = async (exchange: Exchange): Promise<OwnDeck> => ({
  accountId: await ownerOf(exchange),
  id: uuidIn(exchange, 'deck'),
});

/** A deck's copies change with it outside any command, so their Tournaments are told. */
async function changing<Answer>(
  exchange: Exchange,
  change: (deck: OwnDeck) => Promise<Answer>,
): Promise<Answer> {
  const { sql, notices } = exchange.services;
  const deck = await ownDeck(exchange);
  const copies = await copiesOf(sql, deck.id);
  const answer = await change(deck);
  for (const { tournament, participant } of copies)
    notices.publish(`deck:${tournament}`, participant);
  return answer;
}

const ownDeckRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: '/api/decks',
      summary: "The caller's decks, or the public decks of `owner`.",
      query: z.object({ owner: username.optional() }),
    },
    async ({ services, request, query: { owner } }) =>
      owner
        ? publicDecksOf(services.sql, owner)
        : decksOf(services.sql, (await requireAccount(services, request)).id),
  ),

  route(
    {
      method: 'post',
      path: '/api/decks',
      summary: 'Makes a deck.',
      body: newDeckSchema,
      status: 201,
    },
    async (exchange) => ({
      id: await createDeck(exchange.services.sql, await ownerOf(exchange), exchange.body),
    }),
  ),

  route(
    {
      method: 'post',
      path: '/api/decks/check',
      summary: 'Reads and checks a list, and saves nothing.',
      body: trialSchema,
    },
    async ({ services, request, body: { list, game, format = null, bracket = null, against } }) => {
      await services.rateLimits.deckWork(await callerOf(services, request), list);
      const deck = {
        format,
        bracket,
        decklist: readList(list, game ?? (format || against ? 'magic' : undefined)),
      };
      return sheetOf(await services.catalogue.current(), deck, { format: against });
    },
  ),

  route(
    {
      method: 'get',
      path: DECK,
      summary: 'A deck with its cards, warnings and exports.',
      query: z.object({ version: versionInQuery }),
    },
    async (exchange) => {
      const { services, request, query } = exchange;
      const reader = (await callerOf(services, request)).actor.account?.id ?? null;
      return deckPage(services, uuidIn(exchange, 'deck'), reader, query.version ?? null);
    },
  ),

  route(
    {
      method: 'patch',
      path: DECK,
      summary: 'Changes a deck. Another list makes a new version.',
      body: deckChangesSchema,
    },
    async (exchange) => ({
      version: await changing(exchange, (deck) =>
        changeDeck(exchange.services.sql, deck, exchange.body),
      ),
    }),
  ),

  route(
    {
      method: 'delete',
      path: DECK,
      summary: 'Deletes a deck. Registered copies stay.',
      status: 204,
    },
    (exchange) => changing(exchange, (deck) => deleteDeck(exchange.services.sql, deck)),
  ),
];

const historyRoutes: Route[] = [
  route(
    {
      method: 'get',
      path: `${DECK}/history`,
      summary: 'A page of versions with their changes and checkpoints, the latest first.',
      query: z.object({ before: versionInQuery }),
    },
    async (exchange) =>
      historyOf(exchange.services.sql, await ownDeck(exchange), exchange.query.before),
  ),

  route(
    {
      method: 'post',
      path: `${DECK}/checkpoints`,
      summary: 'Names a version; the latest where none is given.',
      body: z.strictObject({ name, version: deckVersion.optional() }),
      status: 201,
    },
    async (exchange) =>
      addCheckpoint(exchange.services.sql, await ownDeck(exchange), exchange.body),
  ),

  route(
    {
      method: 'patch',
      path: CHECKPOINT,
      summary: 'Renames a checkpoint.',
      body: z.strictObject({ name }),
      status: 204,
    },
    async (exchange) => {
      const deck = await ownDeck(exchange);
      const id = uuidIn(exchange, 'checkpoint');
      await changeCheckpoint(exchange.services.sql, deck, id, exchange.body.name);
    },
  ),

  route(
    { method: 'delete', path: CHECKPOINT, summary: 'Removes a checkpoint.', status: 204 },
    async (exchange) => {
      const deck = await ownDeck(exchange);
      await changeCheckpoint(exchange.services.sql, deck, uuidIn(exchange, 'checkpoint'));
    },
  ),
];

export const deckRoutes: Route[] = [
  ...ownDeckRoutes,
  ...historyRoutes,

  reading(
    {
      under: '/decks',
      role: 'viewer',
      summary: 'The Registered decks that the caller may see.',
      query: ofPhase,
    },
    async (visit, { services, query }): Promise<RegisteredDecks> => {
      const phase = requireDeckPhase(visit.tournament, query.phase);
      const decks = await registeredDecks(services, { ...visit, phase });
      return { phase, decks, participant: visit.access.participant };
    },
  ),

  reading(
    {
      under: '/decks/:participant',
      role: 'viewer',
      summary: 'One Registered deck, with its cards.',
      query: ofPhase,
    },
    (visit, { services, request, query }) => {
      const phase = requireDeckPhase(visit.tournament, query.phase);
      const participant = participantId.safeParse(request.params.participant).data;
      return participantDeck(services, { ...visit, phase }, participant ?? refuse('not-found'));
    },
  ),
];
