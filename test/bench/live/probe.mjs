// Preloaded into a measured server. On SIGUSR2 it writes down its CPU time and memory, and how much
// of that CPU went into sending on sockets.
import { writeFileSync } from 'node:fs';
import { WebSocket } from 'ws';

let sendMs = 0;

// By the clock, as reading the CPU time would cost as much as a send. It takes a quiet machine.
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (...args) {
  const start = performance.now();
  send.apply(this, args);
  sendMs += performance.now() - start;
};

process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const peak = process.resourceUsage().maxRSS * 1024;
  const sample = { cpuMs: (user + system) / 1000, sendMs, rss, heapUsed, peak };
  writeFileSync(process.env.PROBE_FILE, JSON.stringify(sample));
});
