import { chunksOfStream, type Chunks } from '../../core/base/bytes/chunks.ts';
import { InputError } from '../../core/base/input-error.ts';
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

/** A file's bytes as they are read. */
export async function* chunksOfFile(file: File, onChunk?: (bytes: number) => void): Chunks {
  try {
    for await (const chunk of chunksOfStream(file.stream())) {
      onChunk?.(chunk.length);
      yield chunk;
    }
  } catch {
    throw unreadable(file);
  }
}

export function unreadable({ name }: File): InputError {
  return new InputError(
    `${name} could not be read. If it has changed since you added it, add it again.`,
  );
}
