// This is preloaded into a measured server. On SIGUSR2 it writes down its CPU time and memory.
import { writeFileSync } from 'node:fs';

process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const sample = { cpuMs: (user + system) / 1000, ...process.memoryUsage() };
  writeFileSync(process.env.PROBE_FILE, JSON.stringify(sample));
});
