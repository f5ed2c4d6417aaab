import { dayOf, filled, siteAt, statusOf, type LineReader, type LogRequest } from './layout.ts';

// Apache's, nginx's and Traefik's common and combined layouts, with or without a host in front.

const QUOTED = String.raw`[^"\\]*(?:\\.[^"\\]*)*`;
/** A target has no spaces, but Traefik leaves its quotes unescaped, and those of a referrer too. */
const REQUEST = new RegExp(
  String.raw`(?:^| )"(?:[A-Z]+ ([^ ]+?)(?: HTTP/[\d.]+)?|${QUOTED})" (\d{3})(?: (\d+|-))?(?: "[^ ]*(?: [^"]*)?" "(${QUOTED})")?(?: |$)`,
);
const ADDRESS = String.raw`(?:(?:\d{1,3}\.){3}\d{1,3}|[\da-f]*:[\da-f]*:[\da-f:.]*:[\da-f.]+|[\da-f]*::[\da-f]+)`;
/** X-Forwarded-For is a list, in which a proxy may write `unknown`. */
const ADDRESSES = `(?:(?:${ADDRESS}|unknown), ?){0,20}${ADDRESS}`;
/** Other fields may stand in front, as in a log that went through syslog. */
const SENDER = new RegExp(`^(?:([^ ]+) )??([^ ]+) - |(?:^| )(${ADDRESSES})(?= )`);
const NO_HOST = new RegExp(`,|^${ADDRESS}$`);
const FORWARDED = new RegExp(`[ "=](${ADDRESSES})(?:[ "]|$)`);

/** From what stands before the request. A list of addresses there is X-Forwarded-For, and never a host. */
export function senderIn(start: string): Pick<LogRequest, 'address' | 'site'> {
  const [, host, sender, anyAddress] = SENDER.exec(start.replaceAll(', ', ',')) ?? [];
  if (host && NO_HOST.test(host)) return { address: `${host},${sender}`, site: null };
  return { address: filled(sender ?? anyAddress), site: siteAt(filled(host)) };
}

/** From what follows the user-agent, as in nginx's `main` format. */
export function forwardedIn(ending: string): string | null {
  return FORWARDED.exec(ending)?.[1] ?? null;
}

/** Servers write awkward bytes as `\xC3`, and Apache a quote as `\"`. */
function unescaped(text: string): string {
  return text.replace(/\\(?:x([\da-f]{2})|(.))/gi, (_, byte?: string, literal?: string) => {
    if (!byte) return literal ?? '';
    return byte < '80' ? String.fromCharCode(parseInt(byte, 16)) : `%${byte}`;
  });
}

/** A layout of the owner's own still gives its URLs, where it quotes the request. */
export function bareRequestReader(): LineReader {
  return (line) => {
    const target = /"[A-Z]{3,7} ([^ "]+) HTTP\/[\d.]+"(?:[,;\t]|$)/.exec(line)?.[1];
    if (target === undefined) return null;
    return {
      target: unescaped(target),
      header: null,
      address: null,
      forwarded: null,
      site: null,
      day: null,
      status: null,
      bytes: 0,
      hits: 1,
    };
  };
}

export function readCombined(line: string): LogRequest | null {
  const found = line.includes('" ') ? REQUEST.exec(line) : null;
  if (!found) return null;
  const [, target, status, bytes, header = ''] = found;
  const before = line.slice(0, found.index + 1);
  const date = /\[(\d[^\]]*)\]/.exec(before)?.[1];
  if (target === undefined && date === undefined) return null;
  const { address, site } = senderIn(before);
  return {
    target: unescaped(target ?? ''),
    header: filled(unescaped(header)),
    address,
    forwarded: forwardedIn(line.slice(found.index + found[0].length - 1)),
    site,
    day: dayOf(date ?? ''),
    status: statusOf(status),
    bytes: Number(bytes) || 0,
    hits: 1,
  };
}
