import { code, say } from '../base/text/message.ts';

/** The one way to get a page out of search. */
export const HOW_TO_NOINDEX = say`allow crawling, and put ${code('<meta name="robots" content="noindex">')} in its head. For a PDF or an image, send the header ${code('X-Robots-Tag: noindex')}.`;
