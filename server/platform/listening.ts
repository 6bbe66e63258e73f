import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import type { Config } from './config.ts';
import { StartupError } from './startup-error.ts';

// A whole hall connects in the same second.
const BACKLOG = 4_096;

async function bind(server: Server, port: number, host: string | undefined): Promise<void> {
  await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
}

/**
 * Windows and macOS let a server take a port on every interface while another program has it on
 * the loopback, where the browser would then reach that program.
 */
async function requireFreeOnLoopback(port: number): Promise<void> {
  const probe = createServer();
  await bind(probe, port, '127.0.0.1');
  await once(probe.close(), 'close');
}

export async function listen(
  server: Server,
  { port, host, sparePorts = [] }: Pick<Config, 'port' | 'host' | 'sparePorts'>,
): Promise<void> {
  try {
    if (!host) await requireFreeOnLoopback(port);
    await bind(server, port, host);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const [spare, ...others] = sparePorts;
    // Windows reserves whole ranges of ports, and refuses them with EACCES.
    if (spare !== undefined && (code === 'EADDRINUSE' || code === 'EACCES'))
      return listen(server, { port: spare, host, sparePorts: others });
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `Port ${port} is taken. Stop what uses it, or choose another PORT.`
        : `Cannot listen on port ${port}: ${message}`,
    );
  }
}
