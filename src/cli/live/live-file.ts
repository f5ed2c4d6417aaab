import { collect } from '../../core/formats/chunks.ts';
import { checkFileSize } from '../../core/formats/file-size.ts';
import { InputError } from '../../core/formats/input-error.ts';
import {
  FETCH_SECONDS,
  isServerFailure,
  readResponse,
  STATUS_MEANINGS,
  type SiteResponse,
} from '../../core/formats/site-response.ts';
import { sentences, type Message } from '../../core/text/message.ts';
import { warn } from '../output.ts';
import { request, Unavailable } from './request.ts';

/** The site answered with 5xx or 429. */
export class ServerFailure extends InputError {
  readonly response: SiteResponse;

  constructor(message: Message, response: SiteResponse) {
    super(message);
    this.response = response;
  }
}

/** A site's address alone stands for its robots.txt. */
function robotsAddress(address: string): string {
  const url = URL.parse(address);
  return url?.pathname === '/' && url.search === '' ? new URL('/robots.txt', url).href : address;
}

/** The bytes that crawlers go by, with a note on anything unusual. Throws where they go by none. */
export async function fetchLiveFile(
  address: string,
  seconds = FETCH_SECONDS,
): Promise<{ bytes: Uint8Array; response: SiteResponse }> {
  try {
    const url = robotsAddress(address);
    const { body, ...reply } = await request(url, { seconds });
    const bytes = await collect(body, (size) => checkFileSize(address, size));
    const response = { ...reply, url, text: Buffer.from(bytes).toString() };
    const { text, message, isPlain } = readResponse(response);
    if (isServerFailure(reply.status)) throw new ServerFailure(message, response);
    if (text === null) throw new InputError(message);
    if (!isPlain) warn(message);
    return { bytes: reply.status < 300 ? bytes : new Uint8Array(), response };
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    throw new InputError(sentences(error.explanation, STATUS_MEANINGS['5xx, or no answer']));
  }
}
