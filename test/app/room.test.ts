import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { layOut } from '../../app/lib/screens/venue/wall/layout.ts';
import { inkOn, wallColours } from '../../app/lib/shared/venue/colours.ts';
import { isLocalHost, wifiCode } from '../../app/lib/shared/venue/networks.ts';

/** This is the contrast ratio of WCAG 2, written out apart from the app's own rule. */
function contrast(...colours: string[]) {
  const [dark, light] = colours
    .map((colour) => {
      const [r, g, b] = colour.match(/\w\w/g).map((hex) => {
        const part = parseInt(hex, 16) / 255;
        return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
      });
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    })
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

test("a store's name is readable on any colour, and an event's colour on the wall", () => {
  for (let value = 0; value < 2 ** 24; value += 997) {
    const colour = `#${value.toString(16).padStart(6, '0')}`;
    assert.ok(contrast(colour, inkOn(colour)) >= 4.5, colour);
  }
  for (const colour of Object.values(wallColours)) {
    assert.ok(contrast(colour, '#14493a') >= 4.5 && contrast(colour, '#231903') >= 4.5, colour);
  }
});

test('tiles fill the wall without overlapping, and the chosen one is the largest', () => {
  for (let count = 1; count <= 8; count++) {
    for (let large = -1; large < count; large++) {
      const places = layOut(count, large);
      const areas = places.map(({ width, height }) => width * height);
      assert.is(Math.round(areas.reduce((sum, area) => sum + area)), 100 * 100);
      for (let x = 0.5; x < 100; x += 7) {
        for (let y = 0.5; y < 100; y += 7) {
          const covers = ({ left, top, width, height }) =>
            x > left && x < left + width && y > top && y < top + height;
          assert.is(places.filter(covers).length, 1);
        }
      }
      if (large >= 0) assert.ok(areas.every((area, i) => i === large || 1.5 * area < areas[large]));
    }
  }
});

test("a Wi-Fi's code escapes what would end a field", () => {
  assert.is(
    wifiCode({ name: 'Café; "A,B"', password: String.raw`a:b\c` }),
    String.raw`WIFI:T:WPA;S:Café\; \"A\,B\";P:a\:b\\c;;`,
  );
  assert.is(wifiCode({ name: 'Open', password: '' }), 'WIFI:T:nopass;S:Open;;');
});

test('only an address on a private network needs the Wi-Fi', () => {
  const local = ['192.168.1.5', '10.0.0.2', '172.31.0.1', 'laptop', 'shop.local', '[fd12:3::1]'];
  const open = ['172.32.0.1', '8.8.8.8', 'cup.example.com', '10.example.com', '[2001:db8::1]'];
  assert.equal([...local, ...open].filter(isLocalHost), local);
});

test.run();
