// Somebody who types from paper looks at the paper, and goes on typing while the server answers.
import { tick } from 'svelte';

const NAMED_KEYS = ['Enter', 'Backspace', 'Escape', 'ArrowDown', 'ArrowUp'];

let held: string[] = [];
let holds = 0;

function hold(event: KeyboardEvent): void {
  const { key, isTrusted, ctrlKey, metaKey } = event;
  const isTyping = key.length === 1 || NAMED_KEYS.includes(key);
  if (!isTrusted || !isTyping || ctrlKey || metaKey || document.querySelector('dialog')) return;
  event.preventDefault();
  event.stopPropagation();
  held.push(key);
}

function typeInto(field: HTMLInputElement, key: string): void {
  const init = { key, bubbles: true, cancelable: true };
  if (!field.dispatchEvent(new KeyboardEvent('keydown', init))) return;
  field.value = key === 'Backspace' ? field.value.slice(0, -1) : field.value + key;
  field.dispatchEvent(new Event('input', init));
}

async function replay(): Promise<void> {
  while (holds === 1 && held.length > 0) {
    const [focused, key] = [document.activeElement, held.shift()!];
    if (!focused?.closest('[data-typing]')) held = [];
    else if (focused instanceof HTMLInputElement) typeInto(focused, key);
    else if (focused instanceof HTMLButtonElement && key === 'Enter') focused.click();
    // The first wait shows the answer, and the second lets the focus move on.
    await tick();
    await tick();
  }
}

/** Keeps what is typed during `work`, and then types it into what has the focus in `[data-typing]`. */
export async function holdingKeys(work: () => Promise<boolean>): Promise<void> {
  holds++;
  addEventListener('keydown', hold, true);
  try {
    if (await work()) await replay();
  } finally {
    if (--holds === 0) {
      held = [];
      removeEventListener('keydown', hold, true);
    }
  }
}
