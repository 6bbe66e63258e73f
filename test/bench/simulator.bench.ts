import { COMMANDS_PER_TOURNAMENT, simulate } from '../simulator/simulate.ts';

const SLOW_CHECKS_EVERY = 5;

/** `simulator [commands] [first seed]`. Goes on after a failure, and prints its seed. */
export function run([commands = '1000000', firstSeed = '1']) {
  const tournaments = Math.ceil(Number(commands) / COMMANDS_PER_TOURNAMENT);
  const accepted = new Map();
  let failures = 0;
  for (let i = 0; i < tournaments; i++) {
    try {
      simulate(Number(firstSeed) + i, accepted, SLOW_CHECKS_EVERY);
    } catch (failure) {
      failures++;
      console.log(`${failure.message}\n${failure.stack.slice(failure.stack.indexOf('    at '))}\n`);
    }
  }
  const total = [...accepted.values()].reduce((sum, count) => sum + count, 0);
  const sent = tournaments * COMMANDS_PER_TOURNAMENT;
  console.log(
    `${sent} commands in ${tournaments} Tournaments, ${total} accepted, ${failures} failures`,
  );
  process.exitCode = failures > 0 ? 1 : 0;
}
