import { code, say, type Message } from '../base/text/message.ts';
import { clip, list } from '../base/text/words.ts';
import type { TypedName } from '../robots/crawlers/mistakes.ts';

/** Why some typed names will not do, or null where each is what it seems. */
export function describeSlip(names: readonly TypedName[]): Message | null {
  const slip = names.find(({ meant }) => meant !== undefined);
  if (!slip?.meant) return null;
  return say`No known crawler is called ${code(slip.typed)}. Use ${code(slip.meant)}, or put the name in quotes to keep it.`;
}

export function describeCrawlers(labels: readonly string[], most = 3): string {
  return list(
    labels.map((label) => clip(label)),
    most,
    'other crawlers',
  );
}
