import { combined } from '../support/logs.ts';
import { expect, test } from './fixtures.ts';

test.use({ viewport: { width: 375, height: 740 }, hasTouch: true });

const LONG_FILE = `User-agent: *\n${Array.from({ length: 400 }, (_, n) => `Disallow: /section-${n}/\n`).join('')}`;

const bottomOf = async (locator) => {
  const { y, height } = await locator.boundingBox();
  return y + height;
};

test('a first visit shows the headline above the verdict, under a header of one row', async ({
  app,
  page,
}) => {
  const headline = page.getByRole('heading', { name: /^Test your robots.txt/ });
  expect(await bottomOf(page.getByRole('banner'))).toBeLessThan(56);
  expect(await bottomOf(headline)).toBeLessThan(120);
  await expect(app.verdict).toBeInViewport({ ratio: 1 });
  expect(await bottomOf(page.getByRole('tablist'))).toBe(740);
});

test('with a file open, the editor has 70% of the screen', async ({ app, page }) => {
  await app.open(LONG_FILE);
  await expect(app.notice.getByRole('paragraph')).toBeInViewport({ ratio: 1 });
  expect((await page.locator('.cm-scroller').boundingBox()).height).toBeGreaterThan(740 * 0.7);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test('the deciding line and the verdict stay above the keyboard', async ({ app, page }) => {
  await app.pasteOverAll(LONG_FILE);
  await app.button('Test a URL').tap();
  await app.url.fill('/section-300/');
  expect((await app.url.boundingBox()).width).toBeGreaterThan(330);
  // A keyboard shrinks only the visual viewport.
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 330 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  await expect.poll(() => bottomOf(app.url)).toBeLessThanOrEqual(330);
  await expect(app.decidingLine).toBeInViewport({ ratio: 1 });
  expect(await bottomOf(app.decidingLine)).toBeLessThanOrEqual((await app.verdict.boundingBox()).y);
  await expect(app.verdict).toHaveText('Blocked by line 302, in the * group');
});

test('the closed strip says what was tested, and that there is a note on it', async ({ app }) => {
  const strip = app.button('Test a URL');
  await expect(strip.getByText('See the note')).toBeHidden();
  await strip.tap();
  await app.ask('Bingbot', 'https://other.example/a');
  await strip.tap();
  await expect(strip).toContainText('Bingbot · https://other.example/a');
  await expect(strip.getByText('See the note')).toBeVisible();
});

test('a message leaves the end of a tab in reach', async ({ app }) => {
  await app.open('User-agent: *\nDisallow: /a\n');
  await app.tab('Changes').click();
  await expect(app.panel).toContainText('Compared with');
  expect(await bottomOf(app.panel)).toBeLessThanOrEqual((await app.notice.boundingBox()).y);
});

/** Targets under 44 px, words that break across lines, and tiles that cut their text. */
function faultsOfLayout() {
  const small = [...document.querySelectorAll('button, a')].filter(
    (target) => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44,
  );
  const cut = [...document.querySelectorAll('.tile, .tile *')].filter(
    (each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight,
  );
  const broken = [];
  const texts = document.createTreeWalker(document.querySelector('.tools'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode())
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/(?<![\w/?=&])[a-z]{4,}/gi)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  return [...small, ...cut].map(({ textContent }) => textContent).concat(broken);
}

test('on every tab, targets are 44 px and no text is cut or broken', async ({ app, page }) => {
  await app.open(
    'User-agent: *\nDisallow: a/\nDisallow: /p1\nUser-agent: facebookexternalhit\nDisallow: /\n',
  );
  const urls = Array.from(
    { length: 300 },
    (_, n) =>
      `https://${n % 9 ? 'www' : 'blog'}.bootshop.example/p${Math.floor(Math.sqrt(n))}-with-a-long-name/${n}`,
  );
  await app.drop(app.editor, 'urls.txt', urls.join('\n'));
  await app.drop(
    app.panel,
    'access.log',
    ['facebookexternalhit/1.1', 'Bytespider', 'Googlebot']
      .map((header) => combined('/p1?sort=a', { header }))
      .join(''),
  );
  await app.button('All 3 bots').click();
  await expect(app.panel).toContainText('facebookexternalhit');
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click();
    await expect(page.getByText(/^(Loading|Checking).*…$/)).toHaveCount(0);
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    expect.soft(await page.evaluate(faultsOfLayout), await tab.innerText()).toEqual([]);
  }
});
