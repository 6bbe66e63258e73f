const KEY = 'recovery-code';

/**
 * This holds a new recovery code until its holder has saved it. It outlasts a reload, but not the
 * tab.
 */
export const unsaved: { code: string | null } = $state({ code: null });

export function recallCode(): void {
  unsaved.code = sessionStorage.getItem(KEY);
}

export function holdCode(code: string | null): void {
  if (code) sessionStorage.setItem(KEY, code);
  else sessionStorage.removeItem(KEY);
  unsaved.code = code;
}
