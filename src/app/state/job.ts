import { createStore } from 'zustand/vanilla';
import { explanationOf, type Message } from '../../core/base/text/message.ts';
import type { State } from './state.ts';
import type { Workbench } from './workbench.ts';

const PAUSE_MS = 200;
/** A worker takes its jobs in turn, so a slow one lets the quick ones reach it first. */
const SLOW_PAUSE_MS = PAUSE_MS + 30;

/** Background work whose result follows the state. */
export interface Job<Params extends unknown[], Input extends unknown[], Result> {
  /** Null while it is not wanted. It runs again when any part is another value. */
  inputOf: (state: State, ...params: Params) => [...Input] | null;
  run: (workbench: Workbench, ...input: NoInfer<Input>) => Promise<Result>;
  /** It takes several passes over a list. */
  isSlow?: boolean;
}

/** Only there to infer a job's types. */
export function defineJob<Params extends unknown[], Input extends unknown[], Result>(
  inputOf: Job<Params, Input, Result>['inputOf'],
  run: Job<Params, Input, Result>['run'],
  { isSlow = false } = {},
): Job<Params, Input, Result> {
  return { inputOf, run, isSlow };
}

export interface JobState<Result> {
  /** The latest result. While `isStale`, it belongs to earlier input. */
  result: Result | null;
  isStale: boolean;
  error: Message | null;
}

const NOT_RUN = { result: null, isStale: true, error: null };

function isSameInput(a: unknown[] | null, b: unknown[] | null): boolean {
  return a && b ? a.every((value, index) => value === b[index]) : a === b;
}

/** Those who want the same result share one run. */
export function runShared<Input extends unknown[], Result>(
  workbench: Workbench,
  work: Job<never, Input, Result>['run'],
  input: [...Input],
): Promise<Result> {
  const { lastRuns } = workbench;
  const last = lastRuns.get(work);
  if (last && isSameInput(last.input, input)) return last.result as Promise<Result>;
  const result = work(workbench, ...input);
  lastRuns.set(work, { input, result });
  result.catch(() => lastRuns.delete(work));
  return result;
}

/** Waits for a pause in typing, runs one job at a time, and drops a result whose input has changed. */
export class JobRunner<Input extends unknown[], Result> {
  readonly state = createStore<JobState<Result>>(() => NOT_RUN);
  private wanted: Input | null = null;
  private cancelTimer: (() => void) | undefined;
  private isRunning = false;

  constructor(
    private readonly workbench: Workbench,
    private readonly work: Job<never, Input, Result>['run'],
    private readonly isSlow = false,
  ) {}

  want(input: Input | null): void {
    if (isSameInput(input, this.wanted)) return;
    const pause = this.isSlow ? SLOW_PAUSE_MS : PAUSE_MS;
    const wait = this.wanted ? pause : 0;
    this.wanted = input;
    if (!input) this.state.setState(NOT_RUN);
    else if (!this.state.getState().isStale) this.state.setState({ isStale: true });
    this.cancelTimer?.();
    this.cancelTimer = this.workbench.clock.after(wait, () => void this.run());
  }

  private async run(): Promise<void> {
    this.cancelTimer = undefined;
    const input = this.wanted;
    if (this.isRunning || !input) return;
    this.isRunning = true;
    const outcome = await runShared<Input, Result>(this.workbench, this.work, input).then(
      (result) => ({ result, error: null }),
      (error: unknown) => ({ result: null, error: explanationOf(error) }),
    );
    this.isRunning = false;
    if (input === this.wanted) this.state.setState({ ...outcome, isStale: false });
    else if (this.cancelTimer === undefined) await this.run();
  }
}
