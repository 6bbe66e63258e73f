import { handleMessages } from '$lib/shared/browsers/catch-up.ts';
import { fromMessage, type RecordMessage } from './worker-message.ts';
import { derivations, type Derivation } from './derivations.ts';

// The answer goes as text, which the page reads faster than it clones thousands of rows.
handleMessages<[Derivation, RecordMessage]>(({ data: [name, message], ports }) =>
  ports[0]!.postMessage(JSON.stringify(derivations[name](fromMessage(message)))),
);
