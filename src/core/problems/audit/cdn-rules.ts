import { code, say, sentences } from '../../base/text/message.ts';
import { list } from '../../base/text/words.ts';
import { isFullyBlocked, isSearchEngine } from '../../effects/access/site-blocks.ts';
import { nameOf } from '../../robots/crawlers/catalogue.ts';
import { everyone } from '../../robots/crawlers/everyone.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { hasDirectives } from '../../robots/readings/fields.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import { findCdnBlock, isCdnPolicy } from '../../robots/syntax/cdn-block.ts';
import { parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf, type Line } from '../../robots/syntax/scan.ts';
import { responsesIn } from '../evidence.ts';
import type { AuditRule } from '../rule.ts';

/** The first of the site's own rules that stops working behind the CDN's lines. */
function undoneLine(own: RobotsFile, served: RobotsFile): Line | undefined {
  for (const crawler of everyone(own, served)) {
    const [before, after] = [ruleSetFor(own, crawler), ruleSetFor(served, crawler)];
    const lost = before.rules.find(
      (rule) =>
        rule.blocks &&
        rule.prefix.length <= 1 &&
        before.winner(rule.prefix) === rule &&
        !after.winner(rule.prefix)?.blocks,
    );
    if (lost?.source) return lost.source;
    const { basis, agentLines } = selectGroups(own, crawler);
    if (basis === 'named' && isFullyBlocked(served, crawler) && !isFullyBlocked(own, crawler))
      return own.lines[(agentLines[0] ?? 0) - 1];
  }
  return undefined;
}

const BLOCK =
  '# BEGIN Cloudflare Managed content\nUser-agent: GPTBot\nDisallow: /\n# END Cloudflare Managed Content';

export const cdnRules: AuditRule = {
  code: 'cdn-rules',
  area: 'live',
  needs: ['response'],
  title: 'A CDN adds its own rules to your robots.txt',
  advice:
    'Uploading a file does not change those lines. In Cloudflare, turn them off under Security settings, Bot traffic.',
  examples: { invalid: { site: { '/robots.txt': BLOCK } }, valid: { site: {} } },
  *check(evidence) {
    const response = responsesIn(evidence).get(evidence.host);
    if (response?.status !== 200) return;
    const live = parse(response.text);
    const isPolicy = isCdnPolicy(live);
    const block =
      findCdnBlock(live) ?? (isPolicy ? { provider: 'Cloudflare', ownersText: '' } : null);
    if (!block) return;
    const { provider, ownersText } = block;
    const added = live.text.slice(0, live.text.length - ownersText.length);
    const own = parse(findCdnBlock(evidence.file)?.ownersText ?? evidence.file.text);
    const served = parse(`${added}\n${own.text}`);
    const alone = parse(added);
    const blocked = everyone(alone).filter(
      (crawler) => isFullyBlocked(alone, crawler) && isFullyBlocked(served, crawler),
    );
    const names = [...new Set(blocked.map(nameOf))];
    const engines = blocked.filter(isSearchEngine).map(nameOf);
    const who = names.length > 0 ? `It blocks ${list(names, 12, 'more')} from the whole site.` : '';
    const isAlone = !hasDirectives(parse(ownersText));
    const undone = undoneLine(own, served);
    const [title, why] =
      engines.length > 0
        ? [`${provider} blocks ${list(engines, 2, 'more')} in your robots.txt`]
        : isAlone
          ? [
              `${provider} serves its own robots.txt in place of yours`,
              'Your server sends it no file with status 200, so no rule or Sitemap line of yours is live.',
            ]
          : undone
            ? [
                `${provider}’s rules override your own`,
                say`It puts its lines before yours, so ${code(contentOf(undone))} does not do what it says.`,
              ]
            : [];
    yield {
      severity: title && (!isPolicy || hasDirectives(own)) ? 'warning' : 'info',
      certainty: 'observed',
      title: title ?? `${provider} adds its own rules to your robots.txt`,
      message: why || who ? sentences(why, who) : 'They block no crawler.',
      urls: [response.url],
    };
  },
};
