import * as v from 'valibot';

/** Version 1 of the saved draft: one JSON value in localStorage. */
const schema = v.object({
  version: v.literal(1),
  text: v.string(),
  agent: v.string(),
  url: v.string(),
  baseline: v.optional(v.object({ text: v.string(), label: v.string(), isLive: v.boolean() })),
  checks: v.optional(
    v.array(
      v.object({
        url: v.string(),
        agents: v.array(v.string()),
        expect: v.picklist(['allowed', 'blocked']),
      }),
    ),
    [],
  ),
});

export type SavedDraft = Omit<v.InferOutput<typeof schema>, 'version'>;

export function writeDraft(draft: SavedDraft): string {
  return JSON.stringify({ version: 1, ...draft });
}

/** Throws where the value is damaged or of another version. */
export function readDraft(json: string): SavedDraft {
  return v.parse(schema, JSON.parse(json));
}
