import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { amountText, readAmount } from '../../app/lib/screens/desk/settings/amounts.ts';
import { instantOf, wallTimeOf } from '../../app/lib/screens/desk/settings/wall-time.ts';

const test = suite('typed settings');

test('a fee reads the same as typed in either language', () => {
  const euros = { '7.50': 750, '7,5 €': 750, '€5': 500, '5,-': 500, '1.000,50': 100_050, '': 0 };
  for (const locale of ['en', 'de']) {
    for (const [text, cents] of Object.entries(euros)) {
      assert.is(readAmount(text, 'EUR', locale), cents, `${text} in ${locale}`);
    }
    assert.is(readAmount('1,500', 'JPY', locale), 1500);
  }
});

test('with three decimals, the language says what a point means', () => {
  assert.is(readAmount('1.500', 'KWD', 'en'), 1500);
  assert.is(readAmount('1.500', 'KWD', 'de'), 1_500_000);
});

test('what is no amount of the currency is not rounded into one', () => {
  for (const text of ['five', '-5', '1.2.3', '0.505', '1e3', '99999999999']) {
    assert.is(readAmount(text, 'EUR', 'en'), undefined, text);
  }
  assert.is(readAmount('7.5', 'JPY', 'en'), undefined);
});

test('a saved fee reads back as itself', () => {
  const currencies = fc.constantFrom('EUR', 'JPY', 'KWD');
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1e9 }),
      currencies,
      fc.constantFrom('en', 'de'),
      (amount, currency, locale) =>
        readAmount(amountText(amount, currency, locale), currency, locale) === amount,
    ),
    { seed: 1 },
  );
});

test("a start time is the one on the venue's wall", () => {
  for (const [wall, zone, instant] of [
    ['2027-01-08T19:00', 'Europe/Berlin', '2027-01-08T18:00:00.000Z'],
    ['2027-03-28T10:00', 'Europe/Berlin', '2027-03-28T08:00:00.000Z'],
    ['2027-10-31T02:30', 'Europe/Berlin', '2027-10-31T00:30:00.000Z'],
    ['2027-07-02T19:00', 'America/St_Johns', '2027-07-02T21:30:00.000Z'],
    ['2027-07-02T00:15', 'UTC', '2027-07-02T00:15:00.000Z'],
  ]) {
    assert.is(instantOf(wall, zone), instant);
    assert.is(wallTimeOf(instant, zone), wall);
  }
});

test('a time that the clocks skip moves on, and an empty one is none', () => {
  assert.is(instantOf('2027-03-28T02:30', 'Europe/Berlin'), '2027-03-28T01:30:00.000Z');
  assert.is(instantOf('', 'Europe/Berlin'), null);
});

test.run();
