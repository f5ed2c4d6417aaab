/** The most harmful first. Every effect is ranked before it is worded or shortened. */
export const RANKS = {
  site: 1,
  protectedUrls: 2,
  rendering: 3,
  otherServices: 4,
  privatePaths: 5,
  other: 6,
  libraries: 7,
} as const;

export type Rank = (typeof RANKS)[keyof typeof RANKS];
