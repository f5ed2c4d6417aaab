import { memo, type ReactNode } from 'react';
import { code, present, say, type Message } from '../../../core/base/text/message.ts';
import { describeSizeLimit } from '../../../core/effects/verdict/cautions.ts';
import { describeObedience } from '../../../core/effects/verdict/verdict-words.ts';
import { isElsewhere } from '../../../core/robots/match/site.ts';
import { readingOf } from '../../../core/robots/readings/index.ts';
import { describeNoRobotsTxt, templateLineOf } from '../../../core/robots/syntax/content-kind.ts';
import type { Judged } from '../../state/answer.ts';
import { disagreementsJob, urlFactsJob } from '../../state/jobs.ts';
import { Caution, Cautions } from '../common/alerts.tsx';
import { Paragraphs } from '../common/Prose.tsx';
import { useFreshResult, useSite } from '../hooks.ts';
import { Elsewhere } from '../site/Elsewhere.tsx';

function cautionsFor({ file, crawler, explanation: { verdict } }: Judged): Message[] {
  return present([
    describeNoRobotsTxt(file),
    !verdict.allowed &&
      verdict.path === '/robots.txt' &&
      say`Crawlers fetch ${code('/robots.txt')} itself regardless of any rule.`,
    describeObedience(crawler),
    templateLineOf(file) &&
      'This is a template. The verdict counts only its plain lines, and not what its code writes.',
    describeSizeLimit(file, crawler),
  ]);
}

/** All that could make the verdict mislead. It is never folded away. */
export const VerdictCautions = memo(function VerdictCautions({
  answer,
}: {
  answer: Judged;
}): ReactNode {
  const site = useSite();
  const facts = useFreshResult(urlFactsJob)?.map(({ message }) => message) ?? [];
  const disagreements = useFreshResult(disagreementsJob)?.filter(({ isMajor }) => isMajor);
  const { caveat } = readingOf(answer.crawler);
  return (
    <>
      {isElsewhere(answer.site, site) && <Elsewhere what="This URL" other={answer.site} />}
      <Cautions links messages={[...facts, ...cautionsFor(answer)]} />
      {disagreements?.map(({ outcome, reason }, index) => (
        <Caution key={index}>
          <Paragraphs messages={[say`Crawlers disagree here. ${outcome}`, reason]} />
        </Caution>
      ))}
      {caveat && <p className="fine-print">{caveat}</p>}
    </>
  );
});
