import { analyser } from '../worker/client.ts';
import { liveJob } from './live-job.ts';
import { useWorkbench } from './workbench.ts';

export const useReport = liveJob(
  [useWorkbench],
  () => {
    const { baseline, file } = useWorkbench.getState();
    return [baseline.text, file.text];
  },
  (before, after) => analyser.run((jobs) => jobs.report(before, after)),
);
