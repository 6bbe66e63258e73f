import { z } from 'zod';
import { VERSION } from '../platform/package-root.ts';
import type { Route } from './route.ts';

const PARAMETER = /:(\w+)/g;

const jsonSchema = (schema: z.ZodType): z.core.JSONSchema.BaseSchema =>
  z.toJSONSchema(schema, { io: 'input' });

const json = (schema: z.ZodType): object => ({
  'application/json': { schema: jsonSchema(schema) },
});

const refusalSchema = z.object({
  code: z.string().describe('Stable, for programs.'),
  message: z.string().describe('In English, for people.'),
  details: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
});

function operation({ path, summary, body, query, status = 200, produces }: Route): object {
  const inPath = [...path.matchAll(PARAMETER)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const { properties = {}, required = [] } = query ? jsonSchema(query) : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  return {
    summary,
    parameters: [...inPath, ...inQuery],
    ...(body && {
      requestBody: { required: !body.safeParse(undefined).success, content: json(body) },
    }),
    responses: {
      [status]: {
        description: 'Done.',
        ...(status !== 204 && { content: { [produces ?? 'application/json']: {} } }),
      },
      default: { $ref: '#/components/responses/refusal' },
    },
  };
}

export function openApiDocument(routes: Route[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    (paths[route.path.replace(PARAMETER, '{$1}')] ??= {})[route.method] = operation(route);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Tablecall', version: VERSION },
    paths,
    security: [{}, { signIn: [] }, { key: [] }],
    components: {
      responses: { refusal: { description: 'Refused.', content: json(refusalSchema) } },
      securitySchemes: {
        signIn: { type: 'apiKey', in: 'cookie', name: 'tablecall_sign_in' },
        key: { type: 'http', scheme: 'bearer', description: 'The key of a link.' },
      },
    },
  };
}
