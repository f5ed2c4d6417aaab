import {
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
  type Line,
  type Range,
} from '@codemirror/state';
import { Decoration } from '@codemirror/view';
import { memoize } from '../../core/base/memo.ts';
import { OUTCOME_WORDS } from '../../core/effects/verdict/verdict-words.ts';
import type { Explanation, MatchOutcome } from '../../core/robots/match/explain.ts';
import type { RobotsFile } from '../../core/robots/syntax/parse.ts';
import { parsedFile } from './parsed-file.ts';
import { decorateVisibleLines } from './visible-lines.ts';

/** Answers the current question for any revision of the file. */
export type Explainer = (file: RobotsFile) => Explanation | null;

export const setExplainer = StateEffect.define<Explainer>();

interface Marks {
  explainer: Explainer;
  explanation: Explanation | null;
}

/** Follows an edit within its transaction, so that the lines are drawn once and never flicker. */
const marksField = StateField.define<Marks>({
  create: () => ({ explainer: () => null, explanation: null }),
  update(marks, change) {
    const effect = change.effects.findLast((candidate) => candidate.is(setExplainer));
    if (!effect && !change.docChanged) return marks;
    const explainer = effect?.value ?? marks.explainer;
    return { explainer, explanation: explainer(change.state.field(parsedFile)) };
  },
});

export function explanationIn(state: EditorState): Explanation | null {
  return state.field(marksField).explanation;
}

const outcomesOf = memoize(
  ({ matches }: Explanation) =>
    new Map<number, MatchOutcome>(matches.map(({ line, outcome }) => [line.number, outcome])),
);

// Labels are drawn by CSS from an attribute, so that they never become part of the text.
function labelled(className: string, label: string): Decoration {
  return Decoration.line({ class: className, attributes: { 'data-label': label } });
}

const inGroup = Decoration.line({ class: 'cm-group-line' });
const allows = labelled('cm-deciding-line cm-allows', 'Allows this URL');
const blocks = labelled('cm-deciding-line cm-blocks', 'Blocks this URL');

function decorate({ number, from }: Line, { explanation }: Marks): Range<Decoration>[] {
  if (!explanation) return [];
  const marks: Decoration[] = [];
  const { groups } = explanation.selection;
  if (groups.some((group) => group.firstLine <= number && number <= group.lastLine)) {
    marks.push(inGroup);
  }
  const outcome = outcomesOf(explanation).get(number);
  if (outcome === 'wins') marks.push(explanation.verdict.allowed ? allows : blocks);
  else if (outcome)
    marks.push(labelled('cm-losing-line', `matches, but ${OUTCOME_WORDS[outcome]}`));
  return marks.map((mark) => mark.range(from));
}

/** Marks the deciding line and, more quietly, its group and the rules that lost. */
export function verdictMarks(): Extension {
  return [marksField, decorateVisibleLines(marksField, decorate)];
}
