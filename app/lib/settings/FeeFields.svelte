<script lang="ts">
  import { browser } from '$app/environment';
  import { m } from '$lib/paraglide/messages.js';
  import { getLocale } from '$lib/paraglide/runtime.js';
  import { formatFee } from '$lib/text/format.ts';
  import SelectField from '$lib/ui/SelectField.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { Settings } from '$protocol/settings.ts';
  import { untrack } from 'svelte';
  import { amountText, readAmount } from './amounts.ts';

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
  const first = untrack(() => fee);

  let currency = $state(first?.currency ?? BY_REGION[region] ?? (locale === 'de' ? 'EUR' : 'USD'));
  let text = $state(first ? amountText(first.amount, first.currency, locale) : '');

  const amount = $derived(readAmount(text, currency, locale));
  const problem = $derived(
    amount === undefined
      ? m.settings_fee_unreadable({ example: amountText(750, currency, locale) })
      : '',
  );

  function charge(typed: string, code: string): void {
    [text, currency] = [typed, code];
    fee = amount ? { amount, currency } : null;
  }
</script>

<TextField
  label={m.settings_fee()}
  hint={problem || (fee ? m.settings_fee_hint({ fee: formatFee(fee) }) : m.settings_fee_none())}
  inputmode="decimal"
  autocomplete="off"
  aria-invalid={problem !== ''}
  bind:value={() => text, (typed) => charge(typed, currency)}
  {@attach (input: HTMLInputElement) => input.setCustomValidity(problem)}
/>
<SelectField
  label={m.settings_currency()}
  options={currencies}
  textOf={(code) => `${code} · ${names.of(code)}`}
  bind:value={() => currency, (code) => charge(text, code)}
/>
