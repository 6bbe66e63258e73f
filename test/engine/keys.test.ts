import fc from 'fast-check';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { Keys } from '../../server/accounts/keys.ts';
import { rememberedKeys, rememberKey } from '../../server/http/cookies.ts';
import { between, holds } from '../support/property.ts';

const test = suite('Keys and their cookies');
const keys = new Keys('one installation');
const number = between(0, 999_999_999);
const grants = fc.oneof(
  fc.tuple(fc.constantFrom('share', 'venue'), number).map(([kind, link]) => ({ kind, link })),
  fc.tuple(number, number).map(([id, link]) => ({ kind: 'guest', participant: `${id}`, link })),
  number.map((claim) => ({ kind: 'claim', claim, code: String(100 + (claim % 900)) })),
);
const noise = fc.oneof(
  fc.constantFrom('', ...'svgc019-_\n .~%;="'),
  fc.string({ unit: 'binary', maxLength: 2 }),
);

test('a key gives its grant, in its own Tournament and installation alone', () => {
  holds(300, grants, (grant) => {
    const key = keys.for('ours', grant);
    assert.equal(keys.read('ours', key), grant);
    assert.is(keys.read('theirs', key), undefined);
    assert.is(new Keys('another installation').read('ours', key), undefined);
  });
});

test('a key that is changed anywhere gives nothing', () => {
  holds(3_000, fc.tuple(grants, fc.nat(), between(0, 2), noise), ([grant, place, cut, text]) => {
    const key = keys.for('ours', grant);
    const at = place % (key.length + 1);
    const changed = key.slice(0, at) + text + key.slice(at + cut);
    assert.equal(keys.read('ours', changed), changed === key ? grant : undefined);
  });
});

test('whatever cookies a device brings, it keeps a new key for that Tournament alone', () => {
  const piece = fc.oneof(
    fc.constantFrom('; tablecall_personal_keys=', '; tablecall_viewing_keys=', 'ours.', '%E0', '~'),
    fc.string({ unit: 'binary-ascii', maxLength: 3 }),
  );
  const cases = fc.tuple(fc.array(piece, { maxLength: 60, size: 'max' }), grants, fc.boolean());
  holds(1_000, cases, ([pieces, grant, personal]) => {
    const req = { headers: { cookie: pieces.join('') } };
    const key = keys.for('ours', grant);
    rememberKey({ req, cookie() {} }, 'ours', key, personal);
    const genuine = (id) => rememberedKeys(req, id).filter((one) => keys.read('ours', one));
    assert.equal([genuine('ours'), genuine('our')], [[key], []]);
  });
});

test.run();
