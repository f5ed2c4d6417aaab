import { groupBy } from '../base/memo.ts';
import { code, say, sentences, type Message } from '../base/text/message.ts';
import { setAiPolicy, setPurpose, type AiChoices } from '../edits/ai-policy.ts';
import { Aim } from '../edits/aim.ts';
import { block } from '../edits/block.ts';
import { crawlersIn, sideEffectsOf, type SideEffect } from '../edits/check.ts';
import { crawlersToName, nameable, ownName, sharesGroupWith } from '../edits/groups.ts';
import { planOf, type Intent, type Plan } from '../edits/plan.ts';
import { checkHasRoom, orRefusal, Refusal, Revision, SETTING_MOVES } from '../edits/revision.ts';
import { addSitemap, setCrawlDelay } from '../edits/settings.ts';
import { takeBackBlock, unblock } from '../edits/unblock.ts';
import { setUrlRule, type Audience } from '../edits/url-rule.ts';
import { describeSignalChange } from '../effects/access/ai-policy-words.ts';
import { AI_USES, SIGNAL_FIELDS } from '../effects/access/ai-policy.ts';
import { gapToSearch, searchAccessIn } from '../effects/access/search-access.ts';
import { isFullyBlocked, isSearchEngine } from '../effects/access/site-blocks.ts';
import type { ChangeReport } from '../effects/changes/change-report.ts';
import { summarizeChanges } from '../effects/changes/change-words.ts';
import { findSignalChanges } from '../effects/changes/signal-changes.ts';
import { describeCrawlers } from '../effects/phrases.ts';
import { hasOwnToken, isTrainingSwitch, lookUp, nameOf } from '../robots/crawlers/catalogue.ts';
import { GENERAL, labelOf } from '../robots/crawlers/everyone.ts';
import { resolveCrawler, unknownCrawler } from '../robots/crawlers/find.ts';
import type { Purpose } from '../robots/crawlers/types.ts';
import { createMatcher } from '../robots/match/matcher.ts';
import { directive, type Field } from '../robots/readings/fields.ts';
import { selectGroups } from '../robots/readings/select.ts';
import { SETTINGS } from '../robots/readings/settings.ts';
import type { Crawler } from '../robots/readings/types.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { previewOf, reportOn, type Knowledge, type Preview } from './preview.ts';
import { review, type OptionalEdit } from './review.ts';

/** One crawler as a user names it, one exactly as the file does, or all of a purpose. */
type Target = { agent: string } | { token: string } | { purpose: Purpose };

export type EditRequest =
  | ({ kind: 'block' | 'unblock' } & Target)
  /** `path` is the tested one, whose verdict has to turn. */
  | {
      kind: 'allow' | 'disallow';
      patterns: string[];
      agent: string;
      audience: Audience;
      path?: string;
      ticked?: number[];
    }
  | { kind: 'sitemap'; url: string }
  /** An empty agent means the `*` group. */
  | { kind: 'crawl-delay'; agent: string; seconds: string }
  | { kind: 'ai-policy'; choices: AiChoices };

/** An edit that has been made in a revision. */
interface Made {
  intent: Intent;
  /** The crawlers that were given a group, or had theirs changed. */
  targets?: readonly Crawler[];
}

/** A name in the file that is only another word for one of them counts too. */
function isOneOf(crawlers: readonly Crawler[]): (crawler: Crawler) => boolean {
  const identity = (crawler: Crawler): string =>
    (hasOwnToken(crawler) ? ownName(crawler) : nameOf(crawler)).toLowerCase();
  const names = new Set(crawlers.map(identity));
  return (crawler) =>
    [crawler, lookUp(nameOf(crawler)) ?? crawler].some((other) => names.has(identity(other)));
}

function followsStar({ original, file }: Revision): (crawler: Crawler) => boolean {
  return (crawler) => [original, file].some((text) => selectGroups(text, crawler).basis === 'star');
}

function accessFor(targets: readonly Crawler[], siteSettings?: readonly Field[]): Made {
  return {
    targets,
    intent: { isFor: isOneOf(targets), urls: 'any', settings: SETTINGS, siteSettings },
  };
}

function changeAccess(revision: Revision, kind: 'block' | 'unblock', target: Target): Made {
  if ('purpose' in target) {
    const choice = kind === 'block' ? 'block' : 'allow';
    const isAi = AI_USES.some((use) => use === target.purpose);
    return accessFor(
      setPurpose(revision, target.purpose, choice),
      isAi ? SIGNAL_FIELDS : undefined,
    );
  }
  const targets =
    'token' in target ? [nameable(unknownCrawler(target.token))] : crawlersToName(target.agent);
  (kind === 'block' ? block : unblock)(revision, targets);
  return accessFor(targets);
}

function changeUrls(
  revision: Revision,
  request: EditRequest & { kind: 'allow' | 'disallow' },
): Made {
  const { kind, patterns, agent, audience, path } = request;
  const [crawler = GENERAL] =
    audience === 'crawler' ? crawlersToName(agent) : [resolveCrawler(agent)];
  const urls = new Aim(kind, patterns);
  setUrlRule(revision, urls, crawler, audience);
  if (
    path !== undefined &&
    createMatcher(revision.file, crawler)(path).allowed !== (kind === 'allow')
  ) {
    throw new Refusal(
      say`${nameOf(crawler)} reads every ${code('*')} in a rule as a wildcard, so no rule can match only this URL. Choose a broader rule.`,
    );
  }
  if (audience === 'crawler')
    return { targets: [crawler], intent: { isFor: isOneOf([crawler]), urls } };
  return {
    intent: {
      isFor: audience === 'all' ? () => true : sharesGroupWith(revision.file, crawler),
      urls,
    },
  };
}

function carryOut(revision: Revision, request: EditRequest): Made {
  switch (request.kind) {
    case 'block':
    case 'unblock':
      return changeAccess(revision, request.kind, request);
    case 'allow':
    case 'disallow':
      return changeUrls(revision, request);
    case 'sitemap':
      addSitemap(revision, request.url);
      return { intent: { isFor: () => true, settings: ['sitemap'] } };
    case 'crawl-delay': {
      const isGeneral = ['', '*'].includes(request.agent.trim());
      const targets = isGeneral ? [] : crawlersToName(request.agent);
      for (const crawler of isGeneral ? [GENERAL] : targets)
        setCrawlDelay(revision, crawler, request.seconds);
      return {
        targets,
        intent: {
          isFor: isGeneral ? followsStar(revision) : isOneOf(targets),
          settings: ['crawl-delay'],
        },
      };
    }
    case 'ai-policy':
      if (Object.keys(request.choices).length === 0)
        throw new Refusal('This is what the file says now. Change a choice to see the edit.');
      return accessFor(setAiPolicy(revision, request.choices), SIGNAL_FIELDS);
  }
}

interface Attempt extends Made {
  plan: Plan;
  revision: Revision;
  sideEffects: SideEffect[];
}

function attempt(revision: Revision, request: EditRequest): Attempt {
  const { original: before } = revision;
  checkHasRoom(before);
  const made = carryOut(revision, request);
  const { file: after, rounds: changes } = revision;
  checkHasRoom(after);
  if (after.text === before.text) throw new Refusal('The file says that already.');
  const plan = { before, changes, after, intent: made.intent };
  return { ...made, plan, revision, sideEffects: [...sideEffectsOf(plan)] };
}

/** Of the ways to make an edit, the first that reaches the fewest crawlers that it is not for. */
function bestAttempt(file: RobotsFile, request: EditRequest): Attempt | Refusal {
  let best: Attempt | Refusal | undefined;
  const reach = (outcome: Attempt | Refusal): number =>
    outcome instanceof Refusal ? Infinity : crawlersIn(outcome.sideEffects).length;
  for (const settingMove of SETTING_MOVES) {
    const revision = new Revision(file, settingMove);
    const outcome = orRefusal(() => attempt(revision, request));
    if (!best || reach(outcome) < reach(best)) best = outcome;
    if (reach(best) === 0 || (settingMove === SETTING_MOVES[0] && !revision.hasMovedSetting)) break;
  }
  return best ?? new Refusal('No safe edit was found.');
}

const ACCESS_WORDS = {
  blocked: 'will be blocked from the whole site',
  'like-search': 'will have the same access as search engines',
  unblocked: 'will no longer be blocked from the whole site',
};

function accessChangeOf(
  { before, after }: Plan,
  crawler: Crawler,
): keyof typeof ACCESS_WORDS | null {
  const wasOut = isFullyBlocked(before, crawler);
  if (isFullyBlocked(after, crawler)) return wasOut ? null : 'blocked';
  const isLikeSearch = (file: RobotsFile): boolean => {
    const { extra, missing } = gapToSearch(file, crawler);
    return searchAccessIn(file).length > 0 && !extra && !missing;
  };
  if (!isSearchEngine(crawler) && isLikeSearch(after) && (wasOut || !isLikeSearch(before)))
    return 'like-search';
  return wasOut ? 'unblocked' : null;
}

/** Who will be blocked or let in, and what becomes of the signals. */
function describeAccess({ plan, targets = [], sideEffects }: Attempt): Message {
  const byChange = groupBy(targets, (crawler) => accessChangeOf(plan, crawler));
  const clauses = [...byChange].map(([change, crawlers]) => {
    if (!change) return null;
    const labels = crawlers
      .toSorted((a, b) => Number(isTrainingSwitch(a)) - Number(isTrainingSwitch(b)))
      .map(labelOf);
    const losesGemini = change === 'blocked' && labels.includes('Google-Extended');
    return sentences(
      `${describeCrawlers(labels)} ${ACCESS_WORDS[change]}.`,
      losesGemini && 'Gemini will also stop using and citing your pages in its answers.',
    );
  });
  const signals = findSignalChanges(plan.before, plan.after);
  return sentences(
    ...clauses,
    ...signals.map(describeSignalChange),
    sideEffects.length === 0 &&
      (signals.length > 0
        ? 'No other crawler’s access will change.'
        : 'No other crawler will be affected.'),
  );
}

/** The file without the blocks of ours that a plan lifts. */
function beforeBlocks({ plan: { before, after }, targets = [] }: Attempt): RobotsFile {
  const revision = new Revision(before);
  const freed = targets.filter(
    (crawler) => isFullyBlocked(before, crawler) && !isFullyBlocked(after, crawler),
  );
  if (freed.length > 0) takeBackBlock(revision, freed);
  return revision.file;
}

function previewAttempt(best: Attempt, report: ChangeReport, knowledge: Knowledge): Preview {
  const { plan, revision, sideEffects, targets = [] } = best;
  const preview = previewOf(plan, {
    ...knowledge,
    report,
    sideEffects,
    earlier: beforeBlocks(best),
    names: targets.map(ownName),
    describe: () =>
      sentences(
        plan.intent.urls === 'any' ? describeAccess(best) : summarizeChanges(report, 'future'),
        ...revision.notes,
      ),
  });
  const cautions = [...preview.cautions, ...revision.shortfalls];
  return { ...preview, cautions, needsReview: preview.needsReview || cautions.length > 0 };
}

/** Works out an edit in place, and checks it against every URL and crawler. */
export function previewEdit(
  file: RobotsFile,
  request: EditRequest,
  knowledge: Knowledge = {},
): Preview | { refusal: Message } {
  const best = bestAttempt(file, request);
  if (best instanceof Refusal) return { refusal: best.explanation };
  if (request.kind !== 'allow' && request.kind !== 'disallow')
    return previewAttempt(best, reportOn(best.plan, knowledge), knowledge);
  const rules = request.patterns.map((pattern) => directive(request.kind, pattern));
  const edit: OptionalEdit = {
    choices: [{ action: 'add', rules, isAsked: true }],
    planFor: (ids) => (ids.length > 0 ? best.plan : planOf(file, [], {})),
    preview: (_, report) => previewAttempt(best, report, knowledge),
  };
  return review(edit, request.ticked, knowledge);
}
