import * as v from 'valibot';
import { Connection } from './connection.ts';
import type { ListFiles } from './list-change.ts';
import { randomId } from './stamper.ts';
import type { Clock } from './storage.ts';

export interface StoredList extends ListFiles {
  /** Another at each save, and empty where nothing is stored. */
  stamp: string;
}

export const NO_FILES: StoredList = { files: [], choices: new Map(), stamp: '' };

const choice = v.object({
  url: v.optional(v.string()),
  weight: v.optional(v.nullable(v.string())),
  reason: v.optional(v.picklist(['blocked', 'indexed', 'other'])),
});
const schema = v.object({
  version: v.literal(1),
  files: v.array(
    v.object({ name: v.string(), content: v.blob(), addedAt: v.optional(v.number()) }),
  ),
  choices: v.array(v.tuple([v.string(), choice])),
  stamp: v.optional(v.string()),
});

/** Throws where the record is damaged or of a later release. */
function listIn(record: unknown): StoredList {
  if (record === undefined) return NO_FILES;
  const { files, choices, stamp } = v.parse(schema, record);
  return {
    files: files.map(
      ({ name, content, addedAt }) => new File([content], name, { lastModified: addedAt }),
    ),
    choices: new Map(choices),
    // A tab of an earlier release writes none.
    stamp:
      stamp ?? JSON.stringify([files.map(({ name, content }) => [name, content.size]), choices]),
  };
}

/** Each kind has a database of its own, so that a tab of an earlier release can still open the drafts'. */
export class ListStore extends Connection<unknown> {
  constructor(clock: Clock, kind: 'lists' | 'logs' = 'lists') {
    super(`robots-workbench-${kind}`, clock, (created) => {
      created.createObjectStore('lists');
    });
  }

  async load(draftId: string): Promise<StoredList> {
    return listIn(await (await this.open()).get('lists', draftId));
  }

  /**
   * Returns the new stamp, or null where the stored list is no longer the one stamped `base`.
   * Rejects where there is no room. In both cases the stored list stays as it was.
   */
  async save(draftId: string, { files, choices }: ListFiles, base: string): Promise<string | null> {
    const { store, done } = (await this.open()).transaction('lists', 'readwrite');

    async function write(): Promise<string | null> {
      if (listIn(await store.get(draftId)).stamp !== base) return null;
      if (files.length === 0) return store.delete(draftId).then(() => NO_FILES.stamp);
      const stamp = randomId();
      const record: v.InferOutput<typeof schema> = {
        version: 1,
        files: files.map((file) => ({
          name: file.name,
          content: file.slice(),
          addedAt: file.lastModified,
        })),
        choices: [...choices],
        stamp,
      };
      await store.put(record, draftId);
      return stamp;
    }

    const [stamp] = await Promise.all([write(), done]);
    return stamp;
  }

  async erase(draftId: string): Promise<void> {
    await (await this.open()).delete('lists', draftId);
  }
}
