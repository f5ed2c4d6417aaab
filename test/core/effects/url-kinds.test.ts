import { expect, test } from 'vitest';
import { isParameterOf, looksPrivate } from '../../../src/core/effects/url-kinds.ts';

test.each([
  '/wp-admin/',
  '/adminPanel',
  '/my-account/',
  '/user_login.php',
  '/?q=admin/',
  '/cart',
  '/%2Fadmin',
])('%s looks private', (path) => expect(looksPrivate(path)).toBe(true));

test.each([
  '/badminton/',
  '/cartoons',
  '/accounting/',
  '/blogin',
  '/editorial',
  '/remember',
  '/secretary',
  '/rapid',
])('%s does not', (path) => expect(looksPrivate(path)).toBe(false));

test.each([
  ['sort', 'sort_by orderBy product_list_order', 'resort border'],
  ['session', 'PHPSESSID jsessionid session_id', 'assessment possession'],
  ['search', 'q search_query SearchText', 'research quantity'],
  ['campaign', 'utm_source gclid', 'outmost'],
  ['variant', 'variant attribute_pa_size', 'colorado skunk'],
])('a %s parameter is known by whole words', (kind, known, others) => {
  const names = `${known} ${others}`.split(' ');
  expect(names.filter((name) => isParameterOf(kind, name))).toEqual(known.split(' '));
});
