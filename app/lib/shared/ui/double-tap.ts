// A tap opens a sheet, closes one or brings up the next step, and its twin lands on whatever has come
// to lie under the finger. Nobody has read that yet, so for a moment that one spot takes no tap. Other
// places, a control that stays what it is, and typing are never held up.

/** This is the usual limit of a double click. It counts from the change, which may come late. */
const UNREAD_MS = 500;
/** A later change is no longer the tap's doing. */
const WATCH_MS = 5_000;
const CONTROLS = 'a, button, label, summary';

type Find = () => Element | null;

/** Gives a test of whether `find` now leads to another control, or to one that says something else. */
function changeOf(find: Find): () => boolean {
  const look = (): unknown[] => {
    const found = find();
    const control = found?.closest(CONTROLS);
    return control ? [control, control.textContent, control.getAttribute('aria-label')] : [found];
  };
  const before = look();
  return () => look().some((part, index) => part !== before[index]);
}

/** Calls back after each change of the page, for this long or until the result is called. */
function watch(ms: number, onchange: () => void): () => void {
  const observer = new MutationObserver(onchange);
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  const stop = (): void => observer.disconnect();
  setTimeout(stop, ms);
  return stop;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The cover is an element, so that the browser's own closing of a dialog meets it too. */
function cover({ clientX, clientY }: PointerEvent, find: Find): void {
  const shield = document.createElement('div');
  shield.className = 'tap-shield';
  shield.style.cssText = `left:${clientX}px;top:${clientY}px`;
  shield.onmousedown = shield.onclick = swallow;
  const place = (): void => {
    // A modal dialog lies above everything but its own children.
    const layer = find()?.closest('dialog') ?? document.body;
    if (shield.parentNode !== layer) layer.append(shield);
  };
  place();
  watch(UNREAD_MS, place);
  setTimeout(() => shield.remove(), UNREAD_MS);
}

/** Guards the whole page against a second tap, click, Enter or space, for as long as it lives. */
export function guardAgainstDoubleTaps(): void {
  let stopWatching: (() => void) | undefined;
  let onRelease: (() => void) | undefined;
  let isKeyHeld = false;
  /** This timer runs while what has the focus is unread. */
  let unread: ReturnType<typeof setTimeout> | undefined;

  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true, passive: type !== 'click' });

  function expect(hasChanged: () => boolean, guard: () => void, looksOnce = false): void {
    stopWatching?.();
    const stop = (stopWatching = watch(WATCH_MS, () => {
      const isChanged = hasChanged();
      if (isChanged || looksOnce) stop();
      if (isChanged) guard();
    }));
  }

  function trustKeys(): void {
    clearTimeout(unread);
    unread = undefined;
  }

  /** Whoever scrolls, types or moves the focus has seen the page. */
  function moveOn(): void {
    stopWatching?.();
    trustKeys();
  }

  on('pointerdown', (event) => {
    trustKeys();
    isKeyHeld = false;
    const find: Find = () => document.elementFromPoint(event.clientX, event.clientY);
    // This looks now, because a tap beside a dialog has closed it by the time the finger lifts.
    const hasChanged = changeOf(find);
    const tapped = find();
    const isSwallowed = tapped?.matches('.tap-shield');
    // Each look lays the page out, and what fills a tab's panel later moves nothing above it.
    const isTab = Boolean(tapped?.closest('[role=tab]'));
    onRelease = isSwallowed ? undefined : () => expect(hasChanged, () => cover(event, find), isTab);
  });
  on('pointerup', () => onRelease?.());
  on('keydown', ({ key, repeat }) => {
    isKeyHeld = repeat && key === 'Enter';
    if (key !== 'Enter' && key !== ' ') moveOn();
  });
  on('keyup', () => (isKeyHeld = false));
  on('click', (event) => {
    // A key presses a button, or submits a form, by a click that counts no taps.
    if (event.detail > 0 || !event.isTrusted) return;
    if (unread || isKeyHeld) return swallow(event);
    expect(
      changeOf(() => document.activeElement),
      () => (unread = setTimeout(trustKeys, UNREAD_MS)),
    );
  });
  for (const type of ['pointercancel', 'wheel', 'input'] as const) on(type, moveOn);
}
