import { create } from 'zustand';
import { parse, type RobotsFile } from '../engine/parse.ts';
import type { Check } from '../formats/check.ts';
import { answerFor, type Answer } from './answer.ts';
import { EXAMPLE } from './example.ts';

/** The text that the draft is compared with. */
export interface Baseline {
  text: string;
  /** Completes "Compared with …". */
  label: string;
  /** The user set it, so opening or pasting a file leaves it in place. */
  isLive: boolean;
}

interface Inputs {
  /** A snapshot of the editor's text. Only the editor sets it, once it is on the page. */
  file: RobotsFile;
  agent: string;
  url: string;
}

export interface Workbench extends Inputs {
  answer: Answer;
  baseline: Baseline;
  checks: Check[];
}

const exampleFile = parse(EXAMPLE.text);

export const useWorkbench = create<Workbench>(() => ({
  file: exampleFile,
  agent: EXAMPLE.agent,
  url: EXAMPLE.url,
  answer: answerFor(exampleFile, EXAMPLE.agent, EXAMPLE.url),
  baseline: { text: EXAMPLE.text, label: 'the example', isLive: false },
  checks: [],
}));

/** Changes the text or the question together with the answer, so the two are never out of step. */
export function setInputs(changes: Partial<Inputs>): void {
  const { file, agent, url } = { ...useWorkbench.getState(), ...changes };
  useWorkbench.setState({ file, agent, url, answer: answerFor(file, agent, url) });
}

export function setLiveFile(text: string, label = 'the live file that you set'): void {
  useWorkbench.setState({ baseline: { text, label, isLive: true } });
}
