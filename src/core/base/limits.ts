export const KIB = 1024;
export const MIB = 1024 * KIB;

/** Crawlers read this much of a file and ignore the rest. */
export const COUNTED_BYTES = 500 * KIB;

/** Larger input is refused. */
export const MAX_FILE_BYTES = 5 * MIB;
export const MAX_URL_BYTES = 16 * KIB;
