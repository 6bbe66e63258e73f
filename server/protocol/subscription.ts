import { z } from 'zod';
import { participantId } from './fields.ts';
import { LIMITS } from './limits.ts';
import type { Subscription } from './parts.ts';

const tags = z.array(z.string().max(20)).max(LIMITS.rounds + 1);

export const subscriptionSchema = z.strictObject({
  field: z.boolean().optional().describe("Asks for everybody's names and Matches."),
  desk: z.boolean().optional().describe('Asks for the desk. Only Organizers are sent it.'),
  follow: participantId.optional().describe("Asks for this Participant's own Matches."),
  holds: tags.optional().describe('The tags of the Parts that need not be sent.'),
}) satisfies z.ZodType<Subscription>;

/** A query may also hold a link's key. */
export const subscriptionQuery = z.object({
  follow: subscriptionSchema.shape.follow,
  field: z.stringbool().optional(),
  desk: z.stringbool().optional(),
  holds: z
    .string()
    .transform((text) => text.split(','))
    .pipe(tags)
    .optional(),
});
