import * as v from 'valibot';
import { baselineSchema, caseEntries, checksSchema, versionSchema, type Case } from './case.ts';

/** Which tab made a save, and its number among that tab's saves. */
const stamp = v.object({ tab: v.string(), count: v.number() });

/** Version 2: a record in IndexedDB. Its earlier versions are records of their own. */
export const draftSchema = v.object({
  version: v.literal(2),
  id: v.string(),
  stamp,
  updatedAt: v.number(),
  deletedAt: v.nullable(v.number()),
  /** It came from a link or a case file, and the user has yet to say that it is a host's file. */
  isReceived: v.optional(v.boolean()),
  /** The host that the user chose among those in its logs. */
  logHost: v.optional(v.string()),
  /** By a URL pattern of its logs, whether the user says that those are separate pages. */
  patternAnswers: v.optional(v.record(v.string(), v.boolean())),
  /** The id of the platform that the user chose. */
  platform: v.optional(v.string()),
  /** The place of the chosen one among its ways. */
  platformWay: v.optional(v.number()),
  /** The crawlers that the URL list shows beside the tested one, as the user typed them. */
  listAgents: v.optional(v.string()),
  ...caseEntries,
});

const saveSchema = v.object({
  draft: draftSchema,
  /** The stored record that the draft grew from, or null for a new draft. */
  base: v.nullable(stamp),
  /** To add to its history, the oldest first. */
  versions: v.array(versionSchema),
});

/** The saves that a tab had not finished when it was hidden or closed. */
export const journalSchema = v.object({ version: v.literal(2), saves: v.array(saveSchema) });

export type Stamp = v.InferOutput<typeof stamp>;
export type StoredDraft = v.InferOutput<typeof draftSchema>;
export type Save = v.InferOutput<typeof saveSchema>;

/** Version 1: the only draft, as one JSON value in localStorage. */
const firstSchema = v.object({
  version: v.literal(1),
  text: v.string(),
  agent: v.string(),
  url: v.string(),
  baseline: v.optional(baselineSchema),
  checks: v.optional(checksSchema, []),
});

/** Throws where the value is damaged or of another version. */
export function readFirstDraft(json: string): Case {
  const { text, agent, url, baseline, checks } = v.parse(firstSchema, JSON.parse(json));
  return {
    name: 'My draft',
    text,
    agent,
    url,
    baseline: baseline ?? { text, label: 'the saved draft', isLive: false },
    checks,
  };
}
