import type { AiPolicy } from '../../analysis/ai-policy.ts';
import type { ChangeReport } from '../../analysis/change-report.ts';
import type { CheckFailure } from '../../analysis/checks.ts';
import { closureOf, MAIN_ENGINES } from '../../analysis/closures.ts';
import { entriesOf } from '../../analysis/entries.ts';
import { resolveCrawler } from '../../crawlers/find.ts';
import { countProblems, type FindingGroup } from '../../lint/finding-groups.ts';
import { siteClosed } from '../../lint/rules/site-closed.ts';
import { CALL_OUTS, callOutsIn } from '../../lists/describe.ts';
import { describeAffected } from '../../lists/impact.ts';
import { ruleSetFor } from '../../match/rule-set.ts';
import type { RobotsFile } from '../../syntax/parse.ts';
import { lineList, present, say, sentences, type Message } from '../../text/message.ts';
import { count, list } from '../../text/words.ts';
import { summarizeStance } from '../../wording/ai-policy.ts';
import { describeNoRobotsTxt } from '../../wording/cautions.ts';
import { describeRisks, summarizeChanges } from '../../wording/changes.ts';
import type { WordedCard } from '../../wording/overview.ts';
import { EXTENT_WORDS } from '../../wording/risks.ts';
import { andMore, bullets, paragraph, section, type Block } from '../blocks.ts';
import type { Subject } from '../subject.ts';
import { describeVisits } from './logs.ts';
import { describeVerdicts } from './urls.ts';

/** The results that the summary shares with the sections below it. */
export interface Results {
  cards: WordedCard[];
  policy: AiPolicy;
  groups: FindingGroup[];
  changes: ChangeReport | null;
  /** For each check. */
  failures: CheckFailure[][];
}

const MAX_STEPS = 4;

function describeSearch(file: RobotsFile): Message {
  const [google, bing] = MAIN_ENGINES.map((name) => {
    const set = ruleSetFor(file, resolveCrawler(name));
    const closure = closureOf(set);
    if (closure) return `must stay away from ${EXTENT_WORDS[closure.extent]}`;
    const places = entriesOf(set).filter(({ allowed }) => !allowed).length;
    return places === 0
      ? 'may fetch the whole site'
      : `may fetch all of the site but ${count(places, 'place')}`;
  });
  return google === bing ? `Google and Bing ${google}.` : `Google ${google}. Bing ${bing}.`;
}

function describeAi(policy: AiPolicy): string {
  const training = summarizeStance(policy, 'ai-training');
  const search = summarizeStance(policy, 'ai-search');
  return training === search
    ? `AI training and AI search are both ${training}.`
    : `AI training is ${training}, and AI search is ${search}.`;
}

function describeProblems(groups: FindingGroup[]): string {
  const counts = countProblems(groups);
  return counts.length > 0
    ? `The file has ${list(counts)}.`
    : 'The file has no errors or warnings.';
}

/** The gravest first. */
function stepsFor(
  { list: urls, logs }: Subject,
  { groups, changes, failures }: Results,
): Message[] {
  const mend = ({ title, findings }: FindingGroup): Message =>
    say`Deal with “${title}”, on ${lineList(findings.map(({ line }) => line))}. The fix is under Problems.`;
  const isClosure = (group: FindingGroup): boolean => group.code === siteClosed.code;
  const failing = failures.filter(({ length }) => length > 0).length;
  const lost = urls?.impact.blocked;
  const saving = logs?.suggestions.find(({ risks }) => risks.length === 0);
  return present([
    ...groups
      .filter(isClosure)
      .slice(0, 1)
      .map(
        ({ findings }) =>
          say`Make sure that the site is meant to be closed to search engines. If not, change ${lineList(findings.map(({ line }) => line))} today.`,
      ),
    ...groups.filter(({ severity }) => severity === 'error').map(mend),
    failing > 0 && `Look at the ${count(failing, 'check that fails', 'checks that fail')}.`,
    urls &&
      lost &&
      say`Before the upload, make sure that ${urls.agent} is meant to lose ${describeAffected(lost, urls.weightLabel)}.`,
    ...(urls ? callOutsIn(urls.tallies) : []).map(
      ([filter]) => `Deal with “${CALL_OUTS[filter].title}”. The fix is under Problems.`,
    ),
    ...groups.filter((group) => group.severity === 'warning' && !isClosure(group)).map(mend),
    saving &&
      `Consider the extra rules under “Who came”. The first saves ${count(saving.hits, 'request')}.`,
    changes && 'Upload the new file, and check that the site serves it.',
  ]);
}

export function summarySection(subject: Subject, results: Results): Block[] {
  const { file, list: urls, logs } = subject;
  const steps = stepsFor(subject, results);
  const [first, ...next] = steps.slice(0, MAX_STEPS);
  const evidence = [
    results.changes &&
      sentences(
        'Compared with the earlier file:',
        ...describeRisks(results.changes, 'present'),
        summarizeChanges(results.changes, 'present'),
      ),
    urls && describeVerdicts(urls),
    logs && describeVisits(logs),
  ];
  return section('Summary', [
    paragraph(
      sentences(
        describeNoRobotsTxt(file),
        describeSearch(file),
        describeAi(results.policy),
        describeProblems(results.groups),
      ),
    ),
    ...bullets(present(evidence)),
    {
      kind: 'call',
      lead: 'What to do first:',
      text: first ?? 'Nothing needs to change, if the above is what you want.',
    },
    ...(next.length > 0 ? [paragraph('After that:'), { kind: 'steps' as const, items: next }] : []),
    ...andMore(steps.length - MAX_STEPS, 'more, in the sections below'),
  ]);
}
