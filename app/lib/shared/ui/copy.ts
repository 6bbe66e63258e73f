import { toast } from './toasts.svelte.ts';

export function copyFrom(
  field: HTMLInputElement | HTMLTextAreaElement,
  texts: { copied: string; byHand: string },
): void {
  field.select();
  // The Clipboard API needs HTTPS, which a laptop at the venue does not have.
  if (document.execCommand('copy')) toast(texts.copied);
  else toast(texts.byHand, 'bad');
}
