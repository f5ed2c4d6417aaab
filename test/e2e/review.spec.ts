import { expect, test } from './fixtures.ts';

const GOOGLEBOT = 'User-agent: Googlebot\nDisallow: /tmp/\n';
const ROBOTS = `User-agent: *
Disallow: /admin/
Disallow: /checkout/
Disallow: /guides/
Disallow: /*.jpg$

${GOOGLEBOT}`;

const rule = (app, pattern) => app.dialog.getByRole('checkbox', { name: `Disallow: ${pattern}` });

test.beforeEach(async ({ app }) => {
  await app.open(ROBOTS);
  await app.drop(app.editor, 'Pages.csv', 'Page,Clicks\n/guides/a,900\n/guides/b,30\n/,5');
  await expect(app.panel).toContainText('3 allowed');
  await app.tab('Overview').click();
  await app.button('Review fix: Copy the * rules to Googlebot').click();
});

test('risky rules are unticked with what they cost, and the rest is one undo step', async ({
  app,
}) => {
  await expect(rule(app, '/admin/')).toBeChecked();
  await expect(rule(app, '/guides/')).not.toBeChecked();
  await expect(rule(app, '/*.jpg$')).not.toBeChecked();
  await expect(app.dialog.getByRole('row', { name: /guides/ })).toContainText(
    '2 URLs with 930 clicks',
  );
  await app.button('Add 2 rules').click();
  await expect(app.notice).toContainText('The fix is applied.');
  const { text } = await app.download();
  expect(text.split('Googlebot')[1].match(/\/\S+/g).sort()).toEqual([
    '/admin/',
    '/checkout/',
    '/tmp/',
  ]);
  await app.button('Undo the last edit').click();
  expect(await app.text()).toBe(ROBOTS);
});

test('ticking a risky rule names the risk, and Download stops on the blocked images', async ({
  app,
}) => {
  await rule(app, '/guides/').check();
  await expect(app.dialog).toContainText('This will block 2 URLs with 930 clicks for Googlebot');
  await expect(app.button('Add 3 rules anyway')).toBeEnabled();
  await rule(app, '/guides/').uncheck();
  await expect(app.button('Add 2 rules')).toBeEnabled();

  await rule(app, '/*.jpg$').check();
  await expect(app.dialog).toContainText('This will block images for Googlebot');
  await app.button('Add 3 rules anyway').click();
  await app.button('Download').click();
  await expect(app.dialog).toContainText('Your edit blocks images');
  await expect(app.button('Download anyway')).toBeVisible();
});
