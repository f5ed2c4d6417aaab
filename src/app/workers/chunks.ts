import { chunksOfStream, type Chunks } from '../../core/base/bytes/chunks.ts';
import { InputError } from '../../core/base/input-error.ts';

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
