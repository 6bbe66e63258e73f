/** Choices are kept in cookies, so that the server renders the next page by them without a flash. */
export const COOKIES = { theme: 'theme', language: 'language' };

export const THEMES = ['system', 'light', 'dark'] as const;
type Theme = (typeof THEMES)[number];

export const themeOf = (text: string | undefined): Theme =>
  THEMES.find((theme) => theme === text) ?? 'system';

function remember(cookie: string, value: string): void {
  document.cookie = `${cookie}=${value}; path=/; max-age=31536000; samesite=lax`;
}

export function setTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  remember(COOKIES.theme, theme);
}

export function setLanguage(language: string): void {
  remember(COOKIES.language, language);
  location.reload();
}
