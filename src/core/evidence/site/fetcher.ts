export interface FetchRequest {
  url: string;
  /** A longer body is cut off there. */
  maxBytes: number;
  /** Without this a redirect is the answer, so that nothing unforeseen is requested. */
  followsRedirects: boolean;
  userAgent?: string;
}

export interface Answer {
  /** 0 for a redirect that a browser will not show. */
  status: number;
  finalUrl: string;
  /** By their names in lower case. A repeated one has a line for each value, where they can be told apart. */
  headers: Record<string, string>;
  /** The status of each redirect that was followed, where that is known. */
  redirects?: number[];
  hasTooManyRedirects?: boolean;
  /** Whatever the status. */
  body: Uint8Array;
  isCut: boolean;
}

export interface NoAnswer {
  /** A whole sentence in plain text, which need not name the URL. */
  failure: string;
  /** `ours` says nothing about the site, as with CORS, a proxy or a host that may not be asked. */
  cause: 'timeout' | 'site' | 'ours';
}

/** A way to GET a URL, with no cookies. It takes and gives plain data, so it can cross threads and windows. */
export type Fetcher = (request: FetchRequest) => Promise<Answer | NoAnswer>;
