import type { LintRule } from '../rule.ts';
import { addsNothing } from './adds-nothing.ts';
import { advertisesSecret } from './advertises-secret.ts';
import { agentList } from './agent-list.ts';
import { agentNearMiss } from './agent-near-miss.ts';
import { agentWildcard } from './agent-wildcard.ts';
import { assetsBlocked } from './assets-blocked.ts';
import { byteOrderMark } from './byte-order-mark.ts';
import { caughtInAiList } from './caught-in-ai-list.ts';
import { cleanParam } from './clean-param.ts';
import { contentSignal } from './content-signal.ts';
import { contentUsage } from './content-usage.ts';
import { contradictingGroups } from './contradicting-groups.ts';
import { crawlDelay } from './crawl-delay.ts';
import { dollarInMiddle } from './dollar-in-middle.ts';
import { dropsGeneralRules } from './drops-general-rules.ts';
import { emptyAgent } from './empty-agent.ts';
import { flaggedByTesters } from './flagged-by-testers.ts';
import { foreignComment } from './foreign-comment.ts';
import { fullUrl } from './full-url.ts';
import { gluedDirectives } from './glued-directives.ts';
import { hashInPath } from './hash-in-path.ts';
import { headerAsAgent } from './header-as-agent.ts';
import { host } from './host.ts';
import { iconBlocked } from './icon-blocked.ts';
import { imagesBlocked } from './images-blocked.ts';
import { invalidUtf8 } from './invalid-utf8.ts';
import { invisibleCharacter } from './invisible-character.ts';
import { joinedGroups } from './joined-groups.ts';
import { license } from './license.ts';
import { loneCarriageReturn } from './lone-carriage-return.ts';
import { longLine } from './long-line.ts';
import { lostLineBreaks } from './lost-line-breaks.ts';
import { missingColon } from './missing-colon.ts';
import { missingField } from './missing-field.ts';
import { misspeltField } from './misspelt-field.ts';
import { neverWins } from './never-wins.ts';
import { noLeadingSlash } from './no-leading-slash.ts';
import { noindex } from './noindex.ts';
import { notRobotsTxt } from './not-robots-txt.ts';
import { oneLetterPrefix } from './one-letter-prefix.ts';
import { quotedValue } from './quoted-value.ts';
import { readersDisagree } from './readers-disagree.ts';
import { regexHabit } from './regex-habit.ts';
import { requestRate } from './request-rate.ts';
import { retiredAgent } from './retired-agent.ts';
import { routerSyntax } from './router-syntax.ts';
import { ruleOutsideGroup } from './rule-outside-group.ts';
import { severalPaths } from './several-paths.ts';
import { signalInWrongGroup } from './signal-in-wrong-group.ts';
import { signalNotInherited } from './signal-not-inherited.ts';
import { siteClosed } from './site-closed.ts';
import { sitemapBlocked } from './sitemap-blocked.ts';
import { sitemapUnreachable } from './sitemap-unreachable.ts';
import { sitemapUrl } from './sitemap-url.ts';
import { spaceInPath } from './space-in-path.ts';
import { template } from './template.ts';
import { tooLarge } from './too-large.ts';
import { unknownAgent } from './unknown-agent.ts';
import { unknownField } from './unknown-field.ts';
import { unusedIgnore } from './unused-ignore.ts';
import { versionedImages } from './versioned-images.ts';
import { visitTime } from './visit-time.ts';
import { wordAsPath } from './word-as-path.ts';

/** Causes come before their symptoms, since a line keeps only its first error or warning. */
export const RULES: LintRule[] = [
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
