<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { getLocale, locales, type Locale } from '$lib/paraglide/runtime.js';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import Languages from '@lucide/svelte/icons/languages';
  import SunMoon from '@lucide/svelte/icons/sun-moon';
  import { setLanguage, setTheme, THEMES } from './preferences.ts';

  const languages: Record<Locale, string> = { en: 'English', de: 'Deutsch' };
  const themes = { system: m.theme_system, light: m.theme_light, dark: m.theme_dark };
</script>

<footer class="row small muted no-print">
  <label>
    <Languages size={16} />
    <select
      aria-label={m.language()}
      disabled={!hydration.done}
      value={getLocale()}
      onchange={(event) => setLanguage(event.currentTarget.value)}
    >
      {#each locales as locale (locale)}
        <option value={locale} lang={locale}>{languages[locale]}</option>
      {/each}
    </select>
  </label>
  <label>
    <SunMoon size={16} />
    <select
      aria-label={m.theme()}
      disabled={!hydration.done}
      value={hydration.done ? document.documentElement.dataset.theme : 'system'}
      onchange={(event) => setTheme(event.currentTarget.value)}
    >
      {#each THEMES as theme (theme)}
        <option value={theme}>{themes[theme]()}</option>
      {/each}
    </select>
  </label>
</footer>

<style>
  footer {
    --gap: 1rem;
    justify-content: center;
    padding: 0.5rem 1rem 1rem;
  }

  label {
    display: flex;
    align-items: center;
  }

  select {
    width: auto;
    padding-left: 0.35rem;
    background-color: var(--paper);
    border: 0;
  }
</style>
