interface Toast {
  text: string;
  tone: 'good' | 'bad';
}

const SHOWN_MS = { good: 3_500, bad: 9_000 };

/** Only one message is on show, and a newer one replaces it. */
export const toasts: { current: Toast | null } = $state({ current: null });

let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string, tone: Toast['tone'] = 'good'): void {
  clearTimeout(timer);
  toasts.current = { text, tone };
  timer = setTimeout(() => (toasts.current = null), SHOWN_MS[tone]);
}

/** A dialog covers whatever was on show before it, so the message is shown anew. */
export function raiseToast(): void {
  toasts.current &&= { ...toasts.current };
}
