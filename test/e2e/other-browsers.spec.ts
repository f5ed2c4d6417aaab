import { By, Key } from 'selenium-webdriver';
import { OTHER_BROWSERS, withBrowser } from '../support/webdriver.ts';
import { expect, test } from './fixtures.ts';

for (const [name, browser] of Object.entries(OTHER_BROWSERS)) {
  test(`the main job, saving and links work in ${name}`, async ({ site }) => {
    test.skip(!browser, `${name} or its driver is not installed.`);
    test.slow();
    await withBrowser(browser, async (driver) => {
      const find = (css) => driver.findElement(By.css(css));
      const expectText = (css) =>
        expect.poll(() => find(css).getAttribute('textContent').catch(String));
      const type = async (css, text) => {
        await find(css).click();
        await find(css).sendKeys(Key.chord(Key.CONTROL, 'a'), Key.DELETE);
        await find(css).sendKeys(text);
      };
      const [EDITOR, VERDICT] = ['.cm-content', '[aria-label=Verdict]'];

      await driver.manage().window().setRect({ width: 1400, height: 860 });
      await driver.get(site.url);
      await type(EDITOR, `User-agent: * # all${Key.ENTER}Disallow: /mine/`);
      await type('.question input.mono', '/mine/a');
      await expectText(VERDICT).toMatch(/^Blocked.*line 2/s);
      await expectText('.cm-deciding-line').toContain('Disallow: /mine/');
      await expectText('[role=tabpanel]').toContain('Allowed except /mine/');

      await driver.navigate().refresh();
      await expectText(VERDICT).toMatch(/^Blocked.*line 2/s);

      await driver.findElement(By.xpath('//button[.="Share"]')).click();
      const link = await find('dialog input[readonly]').getAttribute('value');
      await driver.get('about:blank');
      await driver.get(link);
      await expectText('.draft-name').toContain('(shared)');
      await expectText(EDITOR).toContain('Disallow: /mine/');
    });
  });
}
