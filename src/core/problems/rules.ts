import { notChecked } from './audit/not-checked.ts';
import { siteNotChecked } from './audit/site-not-checked.ts';
import { sitemapOtherHost } from './audit/sitemap-other-host.ts';
import { stagingOpen } from './audit/staging-open.ts';
import { addsNothing } from './lint/adds-nothing.ts';
import { advertisesSecret } from './lint/advertises-secret.ts';
import { agentList } from './lint/agent-list.ts';
import { agentNearMiss } from './lint/agent-near-miss.ts';
import { agentWildcard } from './lint/agent-wildcard.ts';
import { assetsBlocked } from './lint/assets-blocked.ts';
import { byteOrderMark } from './lint/byte-order-mark.ts';
import { caughtInAiList } from './lint/caught-in-ai-list.ts';
import { cleanParam } from './lint/clean-param.ts';
import { contentSignal } from './lint/content-signal.ts';
import { contentUsage } from './lint/content-usage.ts';
import { contradictingGroups } from './lint/contradicting-groups.ts';
import { crawlDelay } from './lint/crawl-delay.ts';
import { dollarInMiddle } from './lint/dollar-in-middle.ts';
import { dropsGeneralRules } from './lint/drops-general-rules.ts';
import { emptyAgent } from './lint/empty-agent.ts';
import { flaggedByTesters } from './lint/flagged-by-testers.ts';
import { foreignComment } from './lint/foreign-comment.ts';
import { fullUrl } from './lint/full-url.ts';
import { gluedDirectives } from './lint/glued-directives.ts';
import { hashInPath } from './lint/hash-in-path.ts';
import { headerAsAgent } from './lint/header-as-agent.ts';
import { host } from './lint/host.ts';
import { iconBlocked } from './lint/icon-blocked.ts';
import { imagesBlocked } from './lint/images-blocked.ts';
import { invalidUtf8 } from './lint/invalid-utf8.ts';
import { invisibleCharacter } from './lint/invisible-character.ts';
import { joinedGroups } from './lint/joined-groups.ts';
import { license } from './lint/license.ts';
import { loneCarriageReturn } from './lint/lone-carriage-return.ts';
import { longLine } from './lint/long-line.ts';
import { lostLineBreaks } from './lint/lost-line-breaks.ts';
import { missingColon } from './lint/missing-colon.ts';
import { missingField } from './lint/missing-field.ts';
import { misspeltField } from './lint/misspelt-field.ts';
import { neverWins } from './lint/never-wins.ts';
import { noLeadingSlash } from './lint/no-leading-slash.ts';
import { noindex } from './lint/noindex.ts';
import { notRobotsTxt } from './lint/not-robots-txt.ts';
import { oneLetterPrefix } from './lint/one-letter-prefix.ts';
import { quotedValue } from './lint/quoted-value.ts';
import { readersDisagree } from './lint/readers-disagree.ts';
import { regexHabit } from './lint/regex-habit.ts';
import { requestRate } from './lint/request-rate.ts';
import { retiredAgent } from './lint/retired-agent.ts';
import { routerSyntax } from './lint/router-syntax.ts';
import { ruleOutsideGroup } from './lint/rule-outside-group.ts';
import { rulesInLastGroup } from './lint/rules-in-last-group.ts';
import { severalPaths } from './lint/several-paths.ts';
import { signalInWrongGroup } from './lint/signal-in-wrong-group.ts';
import { signalNotInherited } from './lint/signal-not-inherited.ts';
import { siteClosed } from './lint/site-closed.ts';
import { sitemapBlocked } from './lint/sitemap-blocked.ts';
import { sitemapUnreachable } from './lint/sitemap-unreachable.ts';
import { sitemapUrl } from './lint/sitemap-url.ts';
import { spaceInPath } from './lint/space-in-path.ts';
import { template } from './lint/template.ts';
import { tooLarge } from './lint/too-large.ts';
import { unknownAgent } from './lint/unknown-agent.ts';
import { unknownField } from './lint/unknown-field.ts';
import { unusedIgnore } from './lint/unused-ignore.ts';
import { versionedImages } from './lint/versioned-images.ts';
import { visitTime } from './lint/visit-time.ts';
import { wordAsPath } from './lint/word-as-path.ts';
import type { AuditRule, LintRule } from './rule.ts';

/** Causes come before their symptoms, since a line keeps only its first error or warning. */
export const LINT_RULES: LintRule[] = [
  template,
  notRobotsTxt,
  tooLarge,
  byteOrderMark,
  loneCarriageReturn,
  invalidUtf8,
  invisibleCharacter,
  gluedDirectives,
  lostLineBreaks,
  longLine,
  missingColon,
  misspeltField,
  foreignComment,
  quotedValue,
  missingField,
  unknownField,
  ruleOutsideGroup,
  emptyAgent,
  headerAsAgent,
  agentList,
  agentNearMiss,
  agentWildcard,
  retiredAgent,
  unknownAgent,
  joinedGroups,
  dropsGeneralRules,
  rulesInLastGroup,
  caughtInAiList,
  wordAsPath,
  fullUrl,
  severalPaths,
  routerSyntax,
  regexHabit,
  noLeadingSlash,
  spaceInPath,
  dollarInMiddle,
  hashInPath,
  oneLetterPrefix,
  contradictingGroups,
  readersDisagree,
  neverWins,
  advertisesSecret,
  addsNothing,
  siteClosed,
  assetsBlocked,
  iconBlocked,
  imagesBlocked,
  versionedImages,
  sitemapUnreachable,
  sitemapUrl,
  sitemapBlocked,
  crawlDelay,
  cleanParam,
  host,
  requestRate,
  visitTime,
  noindex,
  contentSignal,
  contentUsage,
  license,
  signalInWrongGroup,
  signalNotInherited,
  flaggedByTesters,
  unusedIgnore,
];

/** The other rules that a first visit runs. `audit.ts` has the rest. */
export const BASIC_RULES: AuditRule[] = [notChecked, siteNotChecked, stagingOpen, sitemapOtherHost];
