import { spawn } from 'node:child_process';
import { once } from 'node:events';

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  // `start` would pass the address through the shell, which reads its "&" as a second command.
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** The address is printed too, so a computer with no browser to open is no fault. */
export async function openInBrowser(url: string): Promise<void> {
  const [program = 'xdg-open', ...args] = OPENERS[process.platform] ?? [];
  // A browser that starts here must outlive Ctrl+C in this window.
  const opener = spawn(program, [...args, url], { detached: true, stdio: 'ignore' });
  opener.unref();
  await once(opener, 'spawn').catch(() => {});
}
