import type { Message } from '../../core/base/text/message.ts';
import type { ListFiles } from '../persistence/list-change.ts';

/** Starts the name of a list of bots' IP ranges, which is kept among the logs. */
export const RANGES_PREFIX = 'IP ranges: ';

/** What storage needs to know of the files that a worker has read. */
export interface FileContents extends Pick<ListFiles, 'choices'> {
  /** The files that were read, with nothing private left in a log or a HAR file. */
  storable: File[];
  /** The files that were left out, by their place, each with the reason. */
  unusable: Map<number, Message>;
}

/** A worker holds one set of files. Another set gets another worker, so cancelling loses nothing. */
export interface FileJobs {
  load: (
    files: File[],
    choices: ListFiles['choices'],
    onProgress: (source: string, progress: number) => void,
  ) => Promise<FileContents>;
}
