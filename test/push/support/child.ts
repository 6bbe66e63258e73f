// A server to be killed. It answers each push as told, and passes it on to its parent.
import { serveWith } from './serving.ts';

const [dataDir, port, delivery] = process.argv.slice(2);
await serveWith(dataDir, Number(port), () => async (_, { payload }) => {
  process.send(payload);
  return JSON.parse(delivery);
});
process.on('disconnect', () => process.exit()).send('serving');
