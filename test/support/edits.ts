import { expect } from 'vitest';
import { previewEdit } from '../../src/core/advice/requests.ts';
import { partsOf } from '../../src/core/base/text/message.ts';
import { isFullyBlocked } from '../../src/core/effects/access/site-blocks.ts';
import { labelOf, UNLISTED } from '../../src/core/robots/crawlers/everyone.ts';
import { commentOf } from '../../src/core/robots/syntax/scan.ts';
import { applyEdits } from '../../src/core/robots/syntax/text-edit.ts';
import { createMatcher, findCrawler } from '../../src/index.ts';
import { said } from './judge.ts';
import { parsed } from './parsed.ts';

const CLOSED = /^The file says that already/;

/** `cautions` are all that it warns of, and `warned` the crawlers that those name one by one. */
export function planInWords(file, request) {
  const {
    refusal,
    effect,
    risks = [],
    cautions = [],
    details = [],
    ...plan
  } = previewEdit(file, request);
  return {
    ...plan,
    refusal: said(refusal),
    effect: said(effect),
    cautions: [...risks, ...cautions, ...details].map(said),
    warned: partsOf([cautions, details]).flatMap((part) => part.names ?? []),
  };
}

function allowed(file, crawler, urls) {
  const match = createMatcher(file, crawler);
  return urls.map((url) => match(url).allowed);
}

/** What each URL should be for a crawler that the request is for. Undefined means as it was. */
function wanted(request, before, crawler, urls) {
  if (request.kind === 'block') return urls.map(() => false);
  if (request.kind === 'unblock') return undefined;
  const scope = parsed(
    `User-agent: *\n${request.patterns.map((p) => `Disallow: ${p}\n`).join('')}`,
  );
  const outside = allowed(scope, { tokens: [], reading: crawler.reading }, urls);
  return allowed(before, crawler, urls).map((was, i) =>
    outside[i] ? was : request.kind === 'allow',
  );
}

/**
 * Plans an edit and judges it by plain matching, without `compare`. Returns `done`, `warned` where the
 * plan owns up to changing more than it was asked to, or the refusal.
 */
export function checkEdit(text, request, names, urls) {
  const before = parsed(text);
  const plan = planInWords(before, request);
  if (plan.refusal) return CLOSED.test(plan.refusal) ? 'done' : plan.refusal;
  const after = parsed(plan.after);
  const context = `${JSON.stringify(request)}\n${text.slice(0, 600)}\n=>\n${plan.after.slice(0, 900)}`;
  expect(plan.changes.reduce(applyEdits, text)).toBe(plan.after);

  const comments = before.lines
    .map(commentOf)
    .filter((comment) => comment && !comment.startsWith('# Blocked: '));
  comments.reduce((from, comment) => {
    expect(plan.after.indexOf(comment, from), context).not.toBe(-1);
    return plan.after.indexOf(comment, from) + comment.length;
  }, 0);

  const target = request.agent && findCrawler(request.agent);
  const changesVerdicts = ['block', 'unblock', 'allow', 'disallow'].includes(request.kind);
  let outcome = 'done';
  for (const crawler of [...names, request.agent].filter(Boolean).map(findCrawler)) {
    const [was, is] = [allowed(before, crawler, urls), allowed(after, crawler, urls)];
    const isTarget =
      changesVerdicts &&
      (request.purpose
        ? crawler.purpose === request.purpose
        : labelOf(crawler) === labelOf(target));
    const isBound = !(crawler.ignoresStar && request.kind === 'disallow');
    let accepted = [was];
    if (isTarget && request.kind === 'unblock' && !was.includes(true)) {
      const general = allowed(after, { ...crawler, tokens: [], ignoresStar: false }, urls);
      expect(isFullyBlocked(after, crawler), context).toBe(false);
      const opensProtected = general.includes(true) && is.some((open, i) => open && !general[i]);
      expect(opensProtected, context).toBe(false);
      continue;
    }
    const aim = changesVerdicts && (wanted(request, before, crawler, urls) ?? was);
    if (isTarget || (request.audience === 'all' && isBound)) accepted = [aim];
    else if (request.audience === 'group' || request.audience === 'all') accepted = [was, aim];
    const wrong = urls.filter((_, i) => accepted.every((verdicts) => verdicts[i] !== is[i]));
    if (wrong.length === 0) continue;

    const about = `${labelOf(crawler)} on ${wrong[0]}: ${context}`;
    // An edit may warn of doing more than its aim, but never fall short of it.
    if (isTarget)
      expect(
        wrong.filter((url) => aim[urls.indexOf(url)] !== was[urls.indexOf(url)]),
        about,
      ).toEqual([]);
    const isWarned = plan.warned.some(
      (name) => name === UNLISTED || name.toLowerCase() === labelOf(crawler).toLowerCase(),
    );
    expect(isWarned, about).toBe(true);
    const followsAnother = crawler.tokens.length > 1 || request.audience === 'all';
    if (isTarget || !followsAnother) outcome = 'warned';
  }
  return outcome;
}
