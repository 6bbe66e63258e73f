<script lang="ts">
  import { browser } from '$app/environment';
  import { m } from '$lib/paraglide/messages.js';
  import { getLocale } from '$lib/paraglide/runtime.js';
  import { formatFee } from '$lib/shared/text/format.ts';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import type { Settings } from '$protocol/settings.ts';
  import { amountText, readAmount } from './amounts.ts';
  import { Typed } from './typed.svelte.ts';

  let { fee = $bindable() }: { fee: Settings['fee'] } = $props();

  const BY_REGION: Record<string, string> = {
    US: 'USD',
    GB: 'GBP',
    CH: 'CHF',
    CA: 'CAD',
    AU: 'AUD',
    JP: 'JPY',
  };
  const COMMON = ['EUR', ...Object.values(BY_REGION)];

  const locale = getLocale();
  const currencies = [...new Set([...COMMON, ...Intl.supportedValuesOf('currency')])];
  const names = new Intl.DisplayNames(locale, { type: 'currency' });
  const region = browser ? navigator.language.split('-').at(-1)! : '';
  let chosen = $state(BY_REGION[region] ?? (locale === 'de' ? 'EUR' : 'USD'));
  const currency = $derived(fee?.currency ?? chosen);
  const typed = new Typed(() => (fee ? amountText(fee.amount, fee.currency, locale) : ''));

  const problem = $derived(
    readAmount(typed.text, currency, locale) === undefined
      ? m.settings_fee_unreadable({ example: amountText(750, currency, locale) })
      : '',
  );

  function charge(text: string, code: string): void {
    const amount = readAmount(text, code, locale);
    chosen = code;
    fee = amount ? { amount, currency: code } : null;
    typed.text = text;
  }
</script>

<TextField
  label={m.settings_fee()}
  hint={problem || (fee ? m.settings_fee_hint({ fee: formatFee(fee) }) : m.settings_fee_none())}
  inputmode="decimal"
  autocomplete="off"
  aria-invalid={problem !== ''}
  bind:value={() => typed.text, (text) => charge(text, currency)}
  {@attach (input: HTMLInputElement) => input.setCustomValidity(problem)}
/>
<SelectField
  label={m.settings_currency()}
  options={currencies}
  textOf={(code) => `${code} · ${names.of(code)}`}
  bind:value={() => currency, (code) => charge(typed.text, code)}
/>
