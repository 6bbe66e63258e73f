/** The built server in this process, which can hold only one. */
export async function serveWith(dataDir: string, port: number, pushSender) {
  // uvu turns a static import into a require, under which the server cannot find its own files.
  const { serve } = await import('../../../dist/server/serve.js');
  const config = { dataDir, port, host: '127.0.0.1', trustProxy: 'loopback', cardSync: false };
  return serve(config, { pushSender });
}
