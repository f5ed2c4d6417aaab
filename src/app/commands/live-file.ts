import { checkIsRobotsTxt } from '../../core/formats/baseline.ts';
import type { Case } from '../../core/formats/case.ts';
import { checkFileSize } from '../../core/formats/file-size.ts';
import { InputError } from '../../core/formats/input-error.ts';
import {
  readResponse,
  siteThatAnswered,
  type SiteResponse,
} from '../../core/formats/site-response.ts';
import { hostOf } from '../../core/match/url.ts';
import { parse } from '../../core/syntax/parse.ts';
import { say, sentences } from '../../core/text/message.ts';
import { byteLength } from '../../core/text/utf8.ts';
import { describeCdnBlock } from '../../core/wording/cautions.ts';
import { fail, notify, type Notice } from '../state/notices.ts';
import type { State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { setLiveFile } from './baseline.ts';
import { addDraft, startDraft } from './drafts.ts';

/** A new draft that starts as the live file, one that waits in the list, or only a baseline for the open one. */
export type Use = 'draft' | 'other-draft' | 'baseline';

/** A site's file as crawlers take it, with what the user should know of how it came. */
export interface LiveFile extends Pick<Notice, 'tone' | 'message'> {
  site: string;
  text: string;
}

/** Throws the explanation where the response gives crawlers no file to go by. */
export function liveFileIn(response: SiteResponse): LiveFile {
  const { text, message, isPlain } = readResponse(response);
  if (text === null) throw new InputError(say`${message} Try again once the site has recovered.`);
  return { site: siteThatAnswered(response), text, message, tone: isPlain ? 'info' : 'warning' };
}

/** Throws where the text is too large, or is no robots.txt. */
export function pastedLiveFile(url: string, text: string): LiveFile {
  checkFileSize('That text', byteLength(text));
  checkIsRobotsTxt(text);
  return {
    site: new URL(url).origin,
    text,
    tone: 'info',
    message: 'Took the text that you pasted.',
  };
}

export function missingLiveFile(url: string): LiveFile {
  return {
    site: new URL(url).origin,
    text: '',
    tone: 'info',
    message: 'With no robots.txt, crawlers may fetch everything.',
  };
}

function labelFor(site: string): string {
  return `the live file of ${hostOf(site)}`;
}

/** A text of null stands for a file that could not be had. */
function caseFor({ draft }: State, site: string, text: string | null, url = `${site}/`): Case {
  return {
    name: hostOf(site),
    site,
    text: text ?? '',
    agent: draft.agent,
    url,
    baseline:
      text === null
        ? { text: '', label: 'an empty file', isLive: false }
        : { text, label: labelFor(site), isLive: true },
    checks: [],
  };
}

/** Throws where a file that is no robots.txt is to be the baseline. */
export function openLiveFile(
  workbench: Workbench,
  { site, text, tone, message }: LiveFile,
  use: Use,
  testUrl?: string,
): void {
  if (use === 'baseline')
    return setLiveFile(workbench, { text, site, label: labelFor(site) }, { tone, message });
  const content = caseFor(workbench.getState(), site, text, testUrl);
  (use === 'draft' ? startDraft : addDraft)(workbench, content);
  const opened = text === '' ? 'Here is an empty draft for it.' : 'It opened as a new draft.';
  const outcome =
    use === 'draft' ? opened : 'It is a draft of its own now, and judges that host’s URLs.';
  const cdn = describeCdnBlock(parse(text));
  notify(workbench, { tone: cdn ? 'warning' : tone, message: sentences(message, outcome, cdn) });
}

/** What the bookmarklet found is worth a draft even where the site sent no file. */
export function openVisited(workbench: Workbench, response: SiteResponse, page: string): void {
  const { text, message } = readResponse(response);
  if (text !== null) return openLiveFile(workbench, liveFileIn(response), 'draft', page);
  startDraft(workbench, caseFor(workbench.getState(), new URL(response.url).origin, null, page));
  fail(
    workbench,
    say`${message} Here is an empty draft, which is not the site’s file: paste that in to test it.`,
  );
}
