// Preloaded into a measured server. On SIGUSR2 it writes down its CPU time and memory, and how much
// of that CPU went into sending on sockets.
import { writeFileSync } from 'node:fs';
import { WebSocket } from 'ws';

let sendMicros = 0;
let burst;

// Reading the CPU clock for each send would cost more than the send, so it is read around each run
// of sends, which ends with the current task.
const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (...args) {
  if (!burst) {
    burst = process.cpuUsage();
    process.nextTick(() => {
      const { user, system } = process.cpuUsage(burst);
      sendMicros += user + system;
      burst = undefined;
    });
  }
  return send.apply(this, args);
};

process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const peak = process.resourceUsage().maxRSS * 1024;
  const sample = { cpuMs: (user + system) / 1000, sendMs: sendMicros / 1000, rss, heapUsed, peak };
  writeFileSync(process.env.PROBE_FILE, JSON.stringify(sample));
});
