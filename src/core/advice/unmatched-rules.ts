import { present } from '../base/text/message.ts';
import { count } from '../base/text/words.ts';
import { Refusal } from '../edits/revision.ts';
import { RuleSet } from '../robots/match/rule-set.ts';
import { google } from '../robots/readings/google.ts';
import { outlineOf } from '../robots/readings/groups.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { contentOf, type Line } from '../robots/syntax/scan.ts';
import type { Knowledge, Preview } from './preview.ts';
import { previewSteps } from './rule-steps.ts';

/** The next review takes the rest. */
const MAX_ROWS = 200;

/** Of any group. A rule that matches and loses is not among them. */
export function unmatchedRulesIn(file: RobotsFile, paths: readonly string[]): Line[] {
  let left = outlineOf(file, google).groups.flatMap(({ rules }) =>
    rules.filter(({ value }) => value !== ''),
  );
  // Each round takes out the winners, which uncovers the rules that lost to them.
  for (let rest = paths; left.length > 0 && rest.length > 0;) {
    const set = RuleSet.of(google, left);
    const won = new Set<string | undefined>();
    rest = rest.filter((path) => {
      const value = set.winner(path)?.source?.value;
      return value !== undefined && won.add(value);
    });
    left = left.filter(({ value }) => !won.has(value));
  }
  return left;
}

/** That no listed URL matches a rule does not show that the site has none, so each starts unticked. */
export function previewUnmatchedRules(
  file: RobotsFile,
  knowledge: Knowledge,
  ticked?: number[],
): Preview {
  const paths = knowledge.urls?.paths ?? [];
  if (paths.length === 0) throw new Refusal('None of your URLs is on this file’s host.');
  const all = unmatchedRulesIn(file, paths);
  const lines = all.slice(0, MAX_ROWS);
  if (lines.length === 0) throw new Refusal('Every rule matches at least one of your URLs.');
  const known = {
    effect: 'URLs that are not in your list, if there are any',
    source: `It matches none of your ${count(paths.length, 'URL')}`,
    isTicked: false,
  };
  const steps = lines.map((line) => ({ remove: contentOf(line), line: line.number, known }));
  const preview = previewSteps(file, { kind: 'rules', steps, agents: [], ticked }, knowledge);
  const rest =
    all.length > MAX_ROWS &&
    `These are the first ${MAX_ROWS} of ${count(all.length, 'rule')} that match no URL.`;
  return { ...preview, cautions: present([...preview.cautions, rest]) };
}
