// Safari's engine, as Debian builds it. Playwright drives only a build of its own, so this speaks WebDriver.
import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { webkitDriverPath, xvfbRunPath } from './programs.ts';
import { freePort, onExit, scratchFolder } from './scratch.ts';
import { until } from './socket.ts';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** An open dialog hides the rest of the page. A control goes by its label, or else by its text. */
const FIND_CONTROL = `
  const [name] = arguments;
  const isMoving = (one) => one.playState === 'running' && one.effect.getTiming().iterations === 1;
  if (document.getAnimations().some(isMoving)) return null;
  const controls = (document.querySelector('dialog[open]') ?? document)
    .querySelectorAll('button:enabled, a, input:enabled, [role=tab]');
  return [...controls].find((one) =>
    (one.getAttribute('aria-label') ?? (one.labels?.[0] ?? one).textContent).trim() === name);`;

const KEEP_ERRORS = `
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));`;

async function call(method, url, body?) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw Object.assign(new Error(`${value.error} ${value.message}`), value);
  return value;
}

export class WebKitPhone {
  static async open() {
    const [port, HOME] = [await freePort(), scratchFolder()];
    const args = ['-a', webkitDriverPath(), `--port=${port}`, '--host=127.0.0.1'];
    // In a group of its own, so that the screen and the browser end with it.
    const driver = spawn(xvfbRunPath(), args, {
      env: { PATH: process.env.PATH, HOME, TMPDIR: HOME, LANG: 'en_GB.UTF-8' },
      stdio: 'ignore',
      detached: true,
    });
    driver.unref();
    onExit(() => driver.exitCode === null && process.kill(-driver.pid));

    const url = `http://127.0.0.1:${port}`;
    await until(() => call('GET', `${url}/status`).catch(() => false), 'WebKit to listen');
    const { sessionId } = await call('POST', `${url}/session`, { capabilities: {} });
    const phone = Object.assign(new WebKitPhone(), { session: `${url}/session/${sessionId}` });
    await phone.post('/window/rect', { width: 390, height: 844 });
    return phone;
  }

  session: string;

  post(path, body = {}) {
    return call('POST', this.session + path, body);
  }

  run(script, ...args) {
    return this.post('/execute/sync', { script, args });
  }

  async visit(url) {
    await this.post('/url', { url });
    await this.run(KEEP_ERRORS);
    await this.has('[data-hydrated=true]');
  }

  /** What the page has thrown since it was loaded. */
  errors() {
    return this.run('return errors');
  }

  /** Waits for an element that holds this text. */
  has(selector, text = '') {
    const script = `return [...document.querySelectorAll(arguments[0])]
      .some((one) => one.textContent.replace(/\\s+/g, ' ').includes(arguments[1]))`;
    return until(() => this.run(script, selector, text), `"${text}" in ${selector}`);
  }

  /** Waits, as a person would, while the control is missing, moving, redrawn or guarded against a double tap. */
  #use(name, action, body?) {
    return until(async () => {
      const control = await this.run(FIND_CONTROL, name);
      if (!control) return false;
      try {
        await this.post(`/element/${control[ELEMENT]}/${action}`, body);
        return true;
      } catch (failure) {
        if (/intercepted|stale|not interactable/.test(failure.error)) return false;
        throw failure;
      }
    }, `the control "${name}"`);
  }

  tap(name) {
    return this.#use(name, 'click');
  }

  type(name, text) {
    return this.#use(name, 'value', { text });
  }

  async screenshot(name) {
    mkdirSync('test/screenshots', { recursive: true });
    const picture = await call('GET', `${this.session}/screenshot`);
    writeFileSync(`test/screenshots/${name}.png`, picture, 'base64');
  }

  close() {
    return call('DELETE', this.session);
  }
}
