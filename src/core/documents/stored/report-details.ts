import * as v from 'valibot';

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
  /** The keys of the problems to leave out. */
  leftOut: v.optional(v.array(v.string())),
});

/** What the user adds to a draft's report, and leaves out of it. */
export type ReportDetails = v.InferOutput<typeof reportDetailsSchema>;
