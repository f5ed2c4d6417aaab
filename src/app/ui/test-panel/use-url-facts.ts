import type { UrlFact } from '../../../core/lists/url-facts.ts';
import { urlFactsJob } from '../../state/jobs.ts';
import { useJob } from '../hooks.ts';

/** None while they are of an earlier question. */
export function useUrlFacts(): UrlFact[] {
  const { result, isStale } = useJob(urlFactsJob);
  return isStale ? [] : (result ?? []);
}
