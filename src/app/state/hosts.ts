import { getOrCreate, memoize } from '../../core/base/memo.ts';
import type { StoredDraft } from '../../core/documents/stored/stored-draft.ts';
import { hostOfFile } from '../../core/evidence/lists/hosts.ts';
import { parse, type RobotsFile } from '../../core/robots/syntax/parse.ts';
import { isExample } from './example.ts';
import type { LoadedList, State } from './state.ts';

/** Which draft judges each host of the URL list. */
export interface HostDrafts {
  /** The open draft's. */
  host: string;
  /** For each other host that has any, its most recently changed draft. */
  others: Map<string, StoredDraft>;
  /** Likewise, of drafts from a link or a case file. They are only offered. */
  received: Map<string, StoredDraft>;
}

const hostOfDraft = memoize((draft: StoredDraft): string =>
  hostOfFile(draft.site, parse(draft.text), []),
);

/** The same object for as long as its parts are, so that jobs do not run again for nothing. */
const remembered = memoize((loaded: LoadedList) =>
  memoize((drafts: State['otherDrafts']) => {
    const claims = [...drafts.values()]
      .filter((draft) => draft.deletedAt === null && !isExample(draft))
      .sort((a, b) => a.updatedAt - b.updatedAt)
      .map((draft) => [hostOfDraft(draft), draft] as const)
      .filter(([host]) => loaded.contents.hosts.includes(host));
    return {
      claims: new Map(claims.filter(([, draft]) => !draft.isReceived)),
      received: new Map(claims.filter(([, draft]) => draft.isReceived)),
      byHost: new Map<string, HostDrafts>(),
    };
  }),
);

export function hostDraftsOf({ draft, file, otherDrafts }: State, loaded: LoadedList): HostDrafts {
  const { claims, received, byHost } = remembered(loaded)(otherDrafts);
  const host = hostOfFile(draft.site, file, loaded.contents.hosts, takenBy(claims, file));
  return getOrCreate(byHost, host, () => ({
    host,
    received,
    others: new Map([...claims].filter(([other]) => other !== host)),
  }));
}

/** Two drafts of one site both name it, and the open one then speaks for it. */
function takenBy(claims: ReadonlyMap<string, StoredDraft>, file: RobotsFile): string[] {
  const own = hostOfFile(undefined, file, []);
  return [...claims.keys()].filter((host) => host !== own);
}
