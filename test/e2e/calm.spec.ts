import { corpus, realFiles } from '../support/corpus.ts';
import { expect, test } from './fixtures.ts';

const MAX_CONTROLS = 45;
const MAX_WORDS = 35;

const MESSY = Array.from({ length: 50 }, (_, n) => [
  `User-agent: ${['*', 'Googlebot', 'Bingbot', 'GPTBot'][n] ?? `Bot-${n}`}`,
  `Disallow: /folder-${n}/`,
  `Disallow: /folder-${n}/deep`,
  `Dissallow: /typo-${n}`,
  `Disallow: relative-${n}/`,
  `Disallow: /a-${n}/ /b-${n}/`,
  `Disallow /colon-${n}`,
  `Noindex: /thanks-${n}`,
  n % 7 === 2 ? 'Disallow: /' : 'Disallow: /*.css$',
  `Sitemap: /sitemap-${n}.xml`,
])
  .flat()
  .join('\n');

/** The ten longest, and ten spread evenly over the rest. */
function sampleOfCorpus() {
  const lengthOf = ({ text }) => text.split('\n').length;
  const files = realFiles().sort((a, b) => lengthOf(b) - lengthOf(a));
  const rest = files.slice(10);
  const spread = Array.from({ length: 10 }, (_, n) => rest[Math.floor((n * rest.length) / 10)]);
  return [...files.slice(0, 10), ...spread];
}

function controlsInView(page) {
  return page
    .locator('button, a[href], input, select, textarea, summary, [role=button], [role=textbox]')
    .evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { left, top, width, height } = control.getBoundingClientRect();
          const y = Math.max(top, 0) + Math.min(height / 2, 10);
          return control.contains(document.elementFromPoint(left + width / 2, y));
        })
        .map((control) => control.ariaLabel ?? control.textContent),
    );
}

async function expectCalm(app, page, text) {
  await app.open(text);
  // An edit gives Changes something to say.
  await app.editor.press('ControlOrMeta+Home');
  await page.keyboard.insertText('User-agent: *\nDisallow: /new/\n');
  for (const tab of ['Crawlers', 'URL list', 'Logs', 'Checks', 'Changes', 'Overview']) {
    await app.tab(tab).click();
    await expect(page.getByText(/^(Loading|Working|Checking|Comparing).*…$/)).toHaveCount(0);
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    const paragraphs = await page.locator('p:visible').allInnerTexts();
    const long = paragraphs.filter((words) => words.trim().split(/\s+/).length > MAX_WORDS);
    expect.soft(long, tab).toEqual([]);
  }
  await expect(app.panel.getByRole('table').first()).toBeVisible();
  const controls = await controlsInView(page);
  expect(controls).toContain('Open');
  expect(controls.length, controls.join(' | ')).toBeLessThanOrEqual(MAX_CONTROLS);
}

test('a 500-line file with many problems leaves the page calm', ({ app, page }) =>
  expectCalm(app, page, MESSY));

for (const { name, text } of corpus ? sampleOfCorpus() : []) {
  test(`${name} leaves the page calm`, ({ app, page }) => expectCalm(app, page, text));
}
