import * as v from 'valibot';
import { InputError } from '../../base/input-error.ts';
import { exceedsBytes } from '../../base/text/encoding.ts';
import { parseStored, validate } from '../../base/validate.ts';
import { SITE_CHECK_FORMAT } from '../../evidence/site/site-check.ts';
import {
  baselineSchema,
  caseEntries,
  MAX_CASE_BYTES,
  versionSchema,
  type Case,
  type Version,
} from './case.ts';

const FORMAT = 'robots-workbench-case';
const VERSION = 1;

export interface CaseWithHistory extends Case {
  /** The newest first. */
  history: Version[];
  /** Not yet validated: the URL list's reader does that, as for a stored one. */
  siteCheck?: object;
}

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.literal(VERSION) });

// A file written by hand needs no more than its text and checks.
const schema = v.object({
  name: v.optional(caseEntries.name, 'Case'),
  text: caseEntries.text,
  agent: v.optional(caseEntries.agent, 'Googlebot'),
  url: v.optional(caseEntries.url, '/'),
  baseline: v.optional(v.partial(baselineSchema), {}),
  checks: v.optional(caseEntries.checks, []),
  site: caseEntries.site,
  staging: caseEntries.staging,
  wantedRules: caseEntries.wantedRules,
  report: caseEntries.report,
  missing: caseEntries.missing,
  siteCheck: v.optional(v.looseObject({ format: v.literal(SITE_CHECK_FORMAT) })),
  history: v.optional(v.array(versionSchema), []),
});

export function checkCaseSize(name: string, bytes: number): void {
  if (bytes > MAX_CASE_BYTES)
    throw new InputError(`${name} is larger than the limit of 16 MiB for a case.`);
}

function looksLikeCase(text: string): boolean {
  return text.includes(`"${FORMAT}"`);
}

export function readCase(name: string, json: string): CaseWithHistory {
  if (!looksLikeCase(json))
    throw new InputError(`${name} is not a case file. Save one from the page, under Share.`);
  const value = parseStored(name, json, VERSION);
  validate(name, headerSchema, value);
  const { text, baseline, ...read } = validate(name, schema, value);
  const defaults = { text, label: 'the case as it was saved', isLive: false };
  return { ...read, text, baseline: { ...defaults, ...baseline } };
}

/** Leaves out the oldest versions where the file would be too large to open again. */
export function writeCase(
  { name, site, text, agent, url, baseline, checks, staging, wantedRules, report, missing }: Case,
  history: Version[] = [],
  siteCheck?: object,
): { json: string; leftOut: number } {
  const before = { ...baseline, text: baseline.text === text ? undefined : baseline.text };
  const write = (versions: Version[]): string =>
    `${JSON.stringify({ format: FORMAT, version: VERSION, name, site, agent, url, checks, staging, wantedRules, report, missing, text, baseline: before, history: versions, siteCheck }, null, 2)}\n`;
  let room = MAX_CASE_BYTES;
  const kept = history.filter((version) => (room -= version.text.length) > 0);
  for (;;) {
    const json = write(kept);
    if (!exceedsBytes(json, MAX_CASE_BYTES)) return { json, leftOut: history.length - kept.length };
    if (!kept.pop()) checkCaseSize('This draft', Infinity);
  }
}
