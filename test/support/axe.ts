import axe from 'axe-core';
import * as assert from 'uvu/assert';
import { screenshot } from './browser.ts';

/** A theme changes nothing else. */
const COLORS_ALONE = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** Checks the page as it is now, in both themes, and that nothing sticks out sideways. */
export async function check(page, name) {
  await page.waitForLoadState('networkidle');
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const faults = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const options = { resultTypes: ['violations'], ...(colorScheme === 'dark' && COLORS_ALONE) };
    const { violations } = await page.evaluate(`axe.run(${JSON.stringify(options)})`);
    for (const { id, impact, nodes } of violations) {
      if (impact === 'serious' || impact === 'critical') {
        faults.push(`${colorScheme}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
      }
    }
    if (process.env.SCREENSHOTS)
      await screenshot(page, `${name}-${colorScheme}`.replace(/\W+/g, '-'));
  }
  const width = await page.evaluate('document.documentElement.scrollWidth');
  if (width > page.viewportSize().width) faults.push(`${width} pixels wide`);
  assert.equal(faults, [], name);
}
