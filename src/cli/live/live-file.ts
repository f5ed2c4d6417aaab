import { InputError } from '../../core/base/input-error.ts';
import { code, say, sentences, type Message } from '../../core/base/text/message.ts';
import { fetchRobotsTxt, UnreachableSite } from '../../core/evidence/site/fetch-robots.ts';
import type { Fetcher } from '../../core/evidence/site/fetcher.ts';
import {
  isServerFailure,
  readResponse,
  STATUS_MEANINGS,
  type SiteResponse,
} from '../../core/evidence/site/site-response.ts';
import { toUploadText } from '../../core/robots/syntax/text-edit.ts';
import { originOfInput } from '../input.ts';
import { warn } from '../output.ts';
import { webFetcher } from './web-fetcher.ts';

/** The site gave no answer for its robots.txt, a server error, or a firewall's challenge. */
export class Outage extends InputError {
  constructor(
    message: Message,
    readonly answer: SiteResponse | { url: string; failure: string },
  ) {
    super(message);
  }
}

export interface LiveFile {
  /** Empty where the status says that there is no file. */
  bytes: Uint8Array;
  response: SiteResponse;
  /** Says so where this is not what crawlers get for the host. */
  misplacement: Message | null;
}

async function misplacementOf(response: SiteResponse, fetcher: Fetcher): Promise<Message | null> {
  const rootUrl = new URL('/robots.txt', response.url).href;
  const root = await fetchRobotsTxt(fetcher, rootUrl).catch(() => null);
  const rootText = root && readResponse(root).text;
  const isServed =
    rootText !== null && toUploadText(rootText) === toUploadText(readResponse(response).text ?? '');
  return isServed
    ? null
    : say`Crawlers do not read ${code(response.url)}, so its rules have no effect. They read only ${code(rootUrl)}.`;
}

/** A robots.txt by its URL or its site's, with a note on anything unusual. Throws where crawlers would go by none. */
export async function fetchLiveFile(address: string, seconds?: number): Promise<LiveFile> {
  if (!URL.canParse(address)) throw new InputError(say`${code(address)} is not a valid URL.`);
  const isAtRoot = originOfInput(address) !== undefined;
  const url = isAtRoot && !address.includes('?') ? new URL('/robots.txt', address).href : address;
  const fetcher = webFetcher(address, seconds ? { seconds } : {});
  // The response has only decoded text, which hides what is wrong with a file's encoding.
  let bytes: Uint8Array = new Uint8Array();
  const keepingBytes: Fetcher = async (request) => {
    const answer = await fetcher(request);
    if ('body' in answer && answer.status < 300) bytes = answer.body;
    return answer;
  };
  const response = await fetchRobotsTxt(keepingBytes, url).catch((error: unknown) => {
    if (!(error instanceof UnreachableSite && isAtRoot) || error.noAnswer.cause === 'ours')
      throw error;
    const { failure } = error.noAnswer;
    throw new Outage(sentences(error.explanation, STATUS_MEANINGS['5xx, or no answer']), {
      url,
      failure,
    });
  });

  const { text, message, isPlain } = readResponse(response);
  if (isAtRoot) {
    if (isServerFailure(response.status) || response.isChallenge)
      throw new Outage(message, response);
    if (text === null) throw new InputError(message);
    if (!isPlain) warn(message);
    return { bytes, response, misplacement: null };
  }
  if (response.isChallenge) throw new InputError(message);
  // A status means something to crawlers only at the root.
  if (response.status >= 300)
    throw new InputError(
      say`${code(url)} answered with status ${response.status}. Crawlers read only ${code(new URL('/robots.txt', url).href)}.`,
    );
  const misplacement = await misplacementOf(response, fetcher);
  if (misplacement) warn(misplacement);
  return { bytes, response, misplacement };
}
