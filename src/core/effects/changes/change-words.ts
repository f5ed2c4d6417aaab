import { groupBy } from '../../base/memo.ts';
import {
  code,
  lineRef,
  listOf,
  present,
  say,
  sentences,
  type Message,
} from '../../base/text/message.ts';
import { clip, count, formatNumber, list } from '../../base/text/words.ts';
import { directive } from '../../robots/readings/fields.ts';
import { describeCrawlers, describeMetric, describeTerm } from '../phrases.ts';
import type { Areas, ChangeReport } from './change-report.ts';
import { fieldsBeyondSettings, type FieldChange } from './other-fields.ts';
import { describeRisk, describeStakes, inTense, type Tense } from './risk-words.ts';
import type { SettingChange } from './setting-changes.ts';

const MAX_SENTENCES = 2;
const MAX_TERMS = 2;

/** One sentence for each set of crawlers, so that none is given another's loss. */
function describeAreas(verb: 'block' | 'allow', { shown, total }: Areas, tense: Tense): Message[] {
  const named = [...groupBy(shown, ({ crawlers }) => crawlers.join()).values()].slice(
    0,
    MAX_SENTENCES,
  );
  const rest = total - named.flat().length;
  return present([
    ...named.map((areas) => {
      const terms = areas.map(({ term, share }) => describeTerm(term, share));
      return say`This ${inTense(verb, tense)} ${listOf(terms, MAX_TERMS, 'more URL patterns')} for ${describeCrawlers(areas[0]?.crawlers ?? [], 2)}.`;
    }),
    rest > 0 && `It ${inTense(verb, tense)} ${count(rest, 'more URL pattern')} for some crawlers.`,
  ]);
}

/** Which URLs an edit blocks and allows, in short. Its risks are told apart from this, and first. */
export function describeVerdictChanges(report: ChangeReport, tense: Tense): Message {
  const { result, blocked, allowed } = report;
  if (result === 'same')
    return `No URL ${tense === 'future' ? 'will be' : 'is'} newly blocked or allowed.`;
  return result === 'different'
    ? sentences(
        ...describeAreas('block', blocked, tense),
        ...describeAreas('allow', allowed, tense),
      )
    : 'No change was found, but the rules are too complex to check for every possible URL.';
}

export function describeSettingChange(
  { field, lost, gained }: Pick<SettingChange, 'field' | 'lost' | 'gained'>,
  who: Message,
  tense: Tense,
): Message {
  const quoted = (values: string[]): Message =>
    listOf(
      values.map((value) => code(directive(field, value))),
      2,
      'more',
    );
  if (gained.length === 0)
    return say`This ${inTense('take', tense)} ${quoted(lost)} away from ${who}.`;
  const instead = lost.length > 0 ? say`, in place of ${quoted(lost)}` : '';
  return say`This ${inTense('give', tense)} ${quoted(gained)} to ${who}${instead}.`;
}

export function describeFieldChange(change: FieldChange, tense: Tense): Message {
  const { isAdded, text, agents, line } = change;
  const whose = agents.length > 0 ? say` for ${listOf(agents.map(code))}` : '';
  const where = isAdded && tense === 'present' ? say`, on ${lineRef(line)}` : '';
  return say`This ${inTense(isAdded ? 'add' : 'remove', tense)} ${code(text)}${whose}${where}.`;
}

/** What crawlers take from their groups, and then the other lines that came or went. */
export function describeOtherChanges(report: ChangeReport, tense: Tense): Message[] {
  return [
    ...report.settings.map((change) =>
      describeSettingChange(change, describeCrawlers(change.crawlers, 2), tense),
    ),
    ...fieldsBeyondSettings(report).map((change) => describeFieldChange(change, tense)),
  ];
}

export function describeRisks({ risks, metric }: ChangeReport, tense: Tense): Message[] {
  return risks.map((risk) => describeRisk(risk, metric, tense));
}

const MAX_OTHERS_NAMED = 3;

/** All that an edit does but its risks, in a few sentences. */
export function summarizeChanges(report: ChangeReport, tense: Tense): Message {
  const others = describeOtherChanges(report, tense);
  if (report.result === 'same' && others.length === 0)
    return `No crawler ${tense === 'future' ? 'will be' : 'is'} affected.`;
  const rest = others.length - MAX_OTHERS_NAMED;
  const verdicts = describeVerdictChanges(report, tense);
  return sentences(
    report.result !== 'same' && verdicts,
    ...others.slice(0, MAX_OTHERS_NAMED),
    rest > 0 && `It ${inTense('change', tense)} ${count(rest, 'more setting')}.`,
    report.result === 'same' && verdicts,
  );
}

export function describeDoubt({ before, after }: ChangeReport['doubts'][number]): Message {
  const now = after ? say`${code(after.text)} (${lineRef(after.line)})` : 'no rule';
  return say`It could not be checked whether any URL moves from ${before ? code(before.text) : 'no rule'} to ${now}.`;
}

export function describeNotCovered({ notCovered: names }: ChangeReport): string | null {
  return names.length === 0
    ? null
    : `Only sample URLs were checked for ${list(names)}. Other URLs may also change.`;
}

/** One line, about the worst thing. */
/** What a change does to the user's own URLs. Empty where it does nothing to them. */
export function describeListed({ listed, metric }: ChangeReport, size: number): string[] {
  return (['blocked', 'allowed'] as const).flatMap((change) => {
    const some = listed[change];
    const verb = change === 'blocked' ? 'blocks' : 'allows';
    return some
      ? `This ${verb} ${formatNumber(some.count)} of your ${count(size, 'URL')}${metric ? `, with ${describeMetric(some.weight, metric)}` : ''}.`
      : [];
  });
}

/** A comparison opens with this, also where it is nothing. Empty where there is no list. */
export function describeOwnUrls(report: ChangeReport): string {
  const { listSize } = report;
  if (listSize === 0) return '';
  return (
    describeListed(report, listSize).join(' ') ||
    `None of your ${count(listSize, 'URL')} is newly blocked or allowed.`
  );
}

export function headlineOfChanges(report: ChangeReport): string {
  const { result, risks, blocked, allowed, metric } = report;
  const [risk] = risks;
  if (risk) {
    const verb = risk.stakes.includes('private') ? 'allows' : 'blocks';
    return `Your edit ${verb} ${describeStakes(risk, metric)} for ${clip(risk.crawlers[0] ?? '')}${risk.crawlers.length > 1 ? ' and others' : ''}`;
  }
  if (result === 'unproven') return 'No change was found, but not every URL could be checked';
  const others = describeOtherChanges(report, 'present').length;
  const effects = [
    blocked.total > 0 && `blocks ${count(blocked.total, 'URL pattern')}`,
    allowed.total > 0 && `allows ${count(allowed.total, 'URL pattern')}`,
    others > 0 && `changes ${count(others, 'setting')}`,
  ].filter((effect) => effect !== false);
  return effects.length === 0 ? 'No crawler is affected' : `Your edit ${list(effects)}`;
}
