import * as v from 'valibot';
import { MAX_FILE_BYTES, MIB } from '../../base/limits.ts';
import { MAX_CHECKS } from '../../effects/checks.ts';
import { siteResponseSchema, timeSchema } from '../../evidence/site/site-response.ts';
import { InvalidUrlError, tryParseAddress } from '../../robots/match/url.ts';
import { isFullUrl } from '../../robots/syntax/field-values.ts';

/** In characters. The logo's are those of its data URL. */
export const REPORT_LIMITS = { title: 200, author: 200, note: 5000, logo: 400_000 };

/** Never SVG, which can hold a script, nor an address, which would tell its owner who reads. */
const RASTER_IMAGE = /^data:image\/(?:png|jpeg|webp|gif);base64,[A-Za-z0-9+/]+={0,2}$/;

function limited(most: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(most, `over the limit of ${most} characters`));
}

export const reportDetailsSchema = v.object({
  title: v.optional(limited(REPORT_LIMITS.title)),
  author: v.optional(limited(REPORT_LIMITS.author)),
  note: v.optional(limited(REPORT_LIMITS.note)),
  logo: v.optional(
    v.pipe(
      limited(REPORT_LIMITS.logo),
      v.regex(RASTER_IMAGE, 'not a PNG, JPEG, WebP or GIF image'),
    ),
  ),
  withOriginal: v.optional(v.boolean()),
  /** The keys of the problems to leave out. */
  leftOut: v.optional(v.array(v.string())),
});

/** What the user adds to a draft's report, and leaves out of it. */
export type ReportDetails = v.InferOutput<typeof reportDetailsSchema>;

/** For a case file, and for a share link once unpacked. */
export const MAX_CASE_BYTES = 16 * MIB;

// In characters, which are never more than bytes: whatever the page can hold, it can open again.
const robotsText = v.pipe(v.string(), v.maxLength(MAX_FILE_BYTES, 'over the limit of 5 MiB'));

const check = v.object({
  url: v.pipe(
    v.string(),
    v.check((url) => !(tryParseAddress(url) instanceof InvalidUrlError), 'not a URL'),
  ),
  agents: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/\S/, 'an empty name'))),
    v.minLength(1, 'no crawler is named'),
  ),
  expect: v.picklist(['allowed', 'blocked']),
});

export const checksSchema = v.pipe(
  v.array(check),
  v.maxLength(MAX_CHECKS, 'over the limit of 10,000'),
);

/** An earlier text of a draft. `at` is in milliseconds since 1970. */
export const versionSchema = v.object({
  at: timeSchema,
  label: v.string(),
  text: robotsText,
});

/** How a site last answered for its robots.txt. With neither a response nor a failure, the user pasted the file. */
const liveStateSchema = v.object({
  site: v.string(),
  at: timeSchema,
  /** Its text is left empty where it is the baseline's. */
  response: v.optional(siteResponseSchema),
  failure: v.optional(v.string()),
});

/** Why some evidence that belongs to a draft is not there. */
const missingSchema = v.object({
  site: v.optional(v.picklist(['not-sent', 'unfinished', 'cut-off'])),
  list: v.optional(v.literal('not-sent')),
  logs: v.optional(v.literal('not-sent')),
});

export const baselineSchema = v.object({
  text: robotsText,
  /** Completes "Compared with …". */
  label: v.string(),
  /** The user set it, or it came from the site. */
  isLive: v.boolean(),
  /** Where it came with a paste or a file: the time of the last version before that. */
  since: v.optional(v.number()),
  liveState: v.optional(liveStateSchema),
});

export const caseEntries = {
  name: v.string(),
  text: robotsText,
  agent: v.string(),
  url: v.string(),
  baseline: baselineSchema,
  checks: checksSchema,
  /** The origin of the site, where it was loaded from there or the user has said. */
  site: v.optional(v.pipe(v.string(), v.check(isFullUrl, 'not a URL'))),
  /** The hosts that the user has marked as staging. */
  staging: v.optional(v.array(v.string())),
  /** The rules whose URLs in Search Console, the user says, should be in Google. */
  wantedRules: v.optional(v.array(v.string())),
  report: v.optional(reportDetailsSchema),
  missing: v.optional(missingSchema),
};

/** A draft as the user knows it. Stored drafts, case files and share links all hold one. */
export type Case = v.InferOutput<v.ObjectSchema<typeof caseEntries, undefined>>;
export type Baseline = Case['baseline'];
export type Version = v.InferOutput<typeof versionSchema>;
