import {
  createContext,
  startTransition,
  useContext,
  useEffect,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { siteOf, type Site } from '../../core/robots/match/site.ts';
import { showEditor } from '../commands/view.ts';
import { JobRunner, type Job, type JobState } from '../state/job.ts';
import { listViewJob, type ListView } from '../state/list-jobs.ts';
import type { State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';

export const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  const workbench = useContext(WorkbenchContext);
  if (!workbench) throw new Error('This component needs a WorkbenchContext above it.');
  return workbench;
}

export function useSelector<Value>(select: (state: State) => Value): Value {
  return useStore(useWorkbench(), select);
}

/** As `useSelector`, for what can wait until the verdict is on screen. `select` must stay the same function. */
export function useLateSelector<Value>(select: (state: State) => Value): Value {
  const workbench = useWorkbench();
  const [value, setValue] = useState(() => select(workbench.getState()));
  useLayoutEffect(() => {
    const follow = (state: State): void => startTransition(() => setValue(select(state)));
    follow(workbench.getState());
    return workbench.subscribe(follow);
  }, [workbench, select]);
  return value;
}

/** Keeps a background job's result in step with the state, and with some plain data. */
export function useJob<Params extends unknown[], Input extends unknown[], Result>(
  job: Job<Params, Input, Result>,
  ...params: Params
): JobState<Result> {
  const workbench = useWorkbench();
  const [runner] = useState(() => new JobRunner<Input, Result>(workbench, job.run, job.isSlow));
  const json = JSON.stringify(params);
  const [shown, setShown] = useState(runner.state.getState);

  // A key press renders only the verdict at once. Whatever it makes stale follows as a transition, and so do results.
  useLayoutEffect(() => {
    const stable = JSON.parse(json) as Params;
    let isUrgent = false;
    function follow(state: State, previous = state): void {
      isUrgent = state.file === previous.file || state.loadCount !== previous.loadCount;
      runner.want(job.inputOf(state, ...stable));
      isUrgent = false;
    }
    const stops = [
      runner.state.subscribe((next) =>
        isUrgent ? setShown(next) : startTransition(() => setShown(next)),
      ),
      workbench.subscribe(follow),
    ];
    follow(workbench.getState());
    return () => stops.forEach((stop) => stop());
  }, [workbench, runner, job, json]);
  useEffect(() => () => runner.want(null), [runner]);
  return shown;
}

/** Null while the result is of earlier input. */
export function useFreshResult<Input extends unknown[], Result>(
  job: Job<[], Input, Result>,
): Result | null {
  const { result, isStale } = useJob(job);
  return isStale ? null : result;
}

/** Its result is null unless it is of the list in use. */
export function useListView(): JobState<ListView> {
  const loaded = useSelector(({ list }) => list.loaded);
  const view = useJob(listViewJob);
  return view.result?.loaded === loaded ? view : { ...view, result: null };
}

/** Shows a line in the editor, which a phone or the wide mode may have put away. */
export function useReveal(): (line: number) => void {
  const workbench = useWorkbench();
  return (line) => {
    flushSync(() => showEditor(workbench));
    workbench.editor?.goTo(line);
  };
}

/** The draft's site. It changes far less often than the text. */
export function useSite(): Site | null {
  return useSelector(useShallow(({ draft, file }: State) => siteOf(draft, file)));
}

/** As in the style sheets. */
const PHONE = '(max-width: 800px)';

function onPhoneChange(changed: () => void): () => void {
  const query = matchMedia(PHONE);
  query.addEventListener('change', changed);
  return () => query.removeEventListener('change', changed);
}

export function useIsPhone(): boolean {
  return useSyncExternalStore(onPhoneChange, () => matchMedia(PHONE).matches);
}
