import { groupBy } from '../base/memo.ts';
import { Aim } from '../edits/aim.ts';
import { sharesGroupWith } from '../edits/groups.ts';
import type { Intent, Plan } from '../edits/plan.ts';
import { checkHasRoom, Refusal, Revision, TEXT_CHANGED } from '../edits/revision.ts';
import { appendRules, setUrlRule } from '../edits/url-rule.ts';
import { removeRule, type RuleStep } from '../problems/rule.ts';
import { resolveCrawler } from '../robots/crawlers/find.ts';
import { directive } from '../robots/readings/fields.ts';
import type { Crawler } from '../robots/readings/types.ts';
import { linesAt, type RobotsFile } from '../robots/syntax/parse.ts';
import { contentOf, scanLines } from '../robots/syntax/scan.ts';
import type { Knowledge, Preview } from './preview.ts';
import { review, type Choice } from './review.ts';

export interface StepsRequest {
  kind: 'rules';
  steps: (RuleStep & Pick<Choice, 'known'>)[];
  /** New rules go in the groups that these crawlers follow. */
  agents: string[];
  ticked?: number[];
}

function rulesIn(step: RuleStep): string[] {
  if ('remove' in step) return [step.remove];
  return 'add' in step ? step.add : step.patterns.map((pattern) => directive(step.field, pattern));
}

/** What may change: anything where a rule goes, and else only the URLs that the steps name. */
function intentOf(steps: readonly RuleStep[], after: RobotsFile, crawlers: Crawler[]): Intent {
  if (steps.some((step) => 'remove' in step)) return { isFor: () => true, urls: 'any' };
  const field = steps.some((step) => 'field' in step && step.field === 'allow')
    ? 'allow'
    : 'disallow';
  const lines = scanLines(steps.flatMap(rulesIn).join('\n')).filter(({ key }) => key === field);
  const groups = crawlers.map((crawler) => sharesGroupWith(after, crawler));
  return {
    isFor: (other) => groups.some((isIn) => isIn(other)),
    urls: new Aim(
      field,
      lines.map(({ value }) => value),
    ),
  };
}

function planSteps(file: RobotsFile, steps: readonly RuleStep[], crawlers: Crawler[]): Plan {
  const revision = new Revision(file);
  const removals = steps.filter((step) => 'remove' in step).sort((a, b) => b.line - a.line);
  // One at a time, since only the last rule of a group has to leave an empty one behind.
  for (const { line: number, remove } of removals) {
    const [line] = linesAt(revision.file, [number]);
    if (!line || contentOf(line) !== remove) throw new Refusal(TEXT_CHANGED);
    revision.apply([removeRule(revision.file, line)]);
  }
  const added = [...new Set(steps.flatMap((step) => ('add' in step ? step.add : [])))];
  const aims = groupBy(
    steps.filter((step) => 'field' in step),
    ({ field }) => field,
  );
  for (const crawler of crawlers) {
    if (added.length > 0) appendRules(revision, crawler, added);
    for (const [field, alike] of aims)
      setUrlRule(
        revision,
        new Aim(
          field,
          alike.flatMap(({ patterns }) => patterns),
        ),
        crawler,
        'group',
      );
  }
  if (removals.length < steps.length) checkHasRoom(revision.file);
  const { file: after, rounds: changes } = revision;
  return { before: file, changes, after, intent: intentOf(steps, after, crawlers) };
}

/** Adds and removes rules, each step in a row of its own. Throws a `Refusal` where they cannot be made. */
export function previewSteps(
  file: RobotsFile,
  { steps, agents, ticked }: StepsRequest,
  knowledge: Knowledge,
): Preview {
  const crawlers = agents.map((agent) => resolveCrawler(agent));
  const choices = steps.map((step): Choice => ({
    action: 'remove' in step ? 'remove' : 'add',
    rules: rulesIn(step),
    line: 'remove' in step ? step.line : undefined,
    isAsked: step.isAsked ?? step.isUndo,
    isUndo: step.isUndo,
    known: step.known,
  }));
  const planFor = (ids: readonly number[]): Plan =>
    planSteps(
      file,
      ids.flatMap((id) => steps[id] ?? []),
      crawlers,
    );
  return review({ choices, planFor }, ticked, knowledge);
}
