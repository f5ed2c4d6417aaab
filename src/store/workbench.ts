import { create } from 'zustand';
import { parse, type RobotsFile } from '../engine/parse.ts';
import { answerFor, type Answer } from './answer.ts';
import { EXAMPLE } from './example.ts';

interface Inputs {
  /** A snapshot of the editor's text. Only the editor sets it, once it is on the page. */
  file: RobotsFile;
  agent: string;
  url: string;
}

export interface Workbench extends Inputs {
  answer: Answer;
}

function withAnswer(inputs: Inputs): Workbench {
  return { ...inputs, answer: answerFor(inputs.file, inputs.agent, inputs.url) };
}

export const useWorkbench = create<Workbench>(() =>
  withAnswer({ file: parse(EXAMPLE.text), agent: EXAMPLE.agent, url: EXAMPLE.url }),
);

/** Changes the text or the question together with the answer, so the two are never out of step. */
export function setInputs(changes: Partial<Inputs>): void {
  useWorkbench.setState((state) => withAnswer({ ...state, ...changes }));
}
