import { parse } from '../../../core/robots/syntax/parse.ts';
import { useMemo, useState, type ReactNode } from 'react';
import { sentences, type Message } from '../../../core/base/text/message.ts';
import { ownersTextOf } from '../../../core/documents/install/cdn-lines.ts';
import type { Installation } from '../../../core/documents/install/install.ts';
import { detectPlatform } from '../../../core/evidence/platforms/detect.ts';
import type { Platform, Way } from '../../../core/evidence/platforms/platform.ts';
import { ANY_PLATFORM, platformWithId } from '../../../core/evidence/platforms/table.ts';
import { homePageOf } from '../../../core/evidence/site/site-check.ts';
import { hostOf } from '../../../core/robots/match/url.ts';
import { changeDraft } from '../../state/drafts.ts';
import { defineJob } from '../../state/job.ts';
import { runOnFile } from '../../state/jobs.ts';
import { lastCheckOf } from '../../state/live-site.ts';
import { Caution, Cautions, Failure } from '../common/alerts.tsx';
import { LinkButton } from '../common/buttons.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { Choices } from '../common/fields.tsx';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useJob, useSelector, useSite, useWorkbench } from '../hooks.ts';
import { Handover } from './Handover.tsx';
import { PlatformSelect } from './PlatformSelect.tsx';
import UploadDialog from '../site/UploadDialog.tsx';
import './install.css';

const installJob = defineJob(
  ({ draft }, text: string, platform: string | undefined, way: number | undefined) =>
    platform === undefined
      ? null
      : [text, platform, way, draft.baseline.text, draft.baseline.isLive],
  (workbench, text, platform, way, original, isLive) =>
    runOnFile(workbench, 'install', text, { platform, way, original: { text: original, isLive } }),
);

function Outcome({ state, headline, differences }: Installation): ReactNode {
  if (state === 'exact' || state === 'unconfirmed')
    return (
      <p className={state === 'exact' ? 'confirmed' : undefined}>
        {state === 'exact' && <Icon name="check" />} <Prose text={headline} links={false} />
      </p>
    );
  return (
    <div role="alert">
      <Caution isRisk={state === 'refused'}>
        <Prose text={headline} links={false} />
        <ul className="differences">
          {differences.map((each, index) => (
            <li key={index}>
              <Prose text={each} links={false} />
            </li>
          ))}
        </ul>
      </Caution>
    </div>
  );
}

function Steps({
  way,
  result,
  onCheck,
}: {
  way: Way;
  result: Installation;
  onCheck: () => void;
}): ReactNode {
  const { output, state, notes } = result;
  const items = (steps: Message[] = []): ReactNode =>
    steps.map((step, index) => (
      <li key={index}>
        <Prose text={step} />
      </li>
    ));
  return (
    output !== null && (
      <ol className="steps">
        {items(way.before)}
        <li>
          <div className="stack">
            <p>
              <Prose text={way.put} />
            </p>
            <Handover key={output} output={output} way={way} />
            {state !== 'partial' && <Outcome {...result} />}
            {notes.length > 0 && (
              <p className="fine-print">
                <Prose text={sentences(...notes)} links={false} />
              </p>
            )}
          </div>
        </li>
        {items(way.after)}
        <li>
          <div className="row">
            Check that the new file is live.
            <button type="button" className="push-right" onClick={onCheck}>
              Check the upload
            </button>
          </div>
        </li>
      </ol>
    )
  );
}

/** A copy to go back to, or else where to get one. */
function WayBack({ isInstalled }: { isInstalled?: boolean }): ReactNode {
  const workbench = useWorkbench();
  const { text, isLive } = useSelector(({ draft }) => draft.baseline);
  const origin = useSite()?.origin;
  if (isLive && isInstalled)
    return (
      <span className="fine-print">
        Your site has these rules already. Any earlier live file is in this draft’s history.
      </span>
    );
  if (isLive && text.trim() === '')
    return <span className="fine-print">The site has no robots.txt now.</span>;
  if (isLive)
    return (
      <LinkButton
        onClick={() =>
          workbench.device.saveFile(
            'robots-before.txt',
            ownersTextOf(parse(text)),
            'text/plain;charset=utf-8',
          )
        }
      >
        Save the current live file, to go back
      </LinkButton>
    );
  return (
    <span className="fine-print">
      Your live file was not read. To be able to go back, first save{' '}
      {origin ? (
        <a href={`${origin}/robots.txt`} target="_blank" rel="noreferrer">
          {hostOf(origin)}/robots.txt
        </a>
      ) : (
        'your site’s /robots.txt'
      )}
      .
    </span>
  );
}

/** How to put `text`, which has passed the last check, on the open draft's site. */
export default function InstallDialog({
  text,
  onClose,
}: DialogProps & { text: string }): ReactNode {
  const workbench = useWorkbench();
  const chosen = useSelector(({ draft }) => draft.platform);
  const host = hostOf(useSite()?.origin ?? '');
  const home = useSelector((state) => homePageOf(lastCheckOf(state)));
  const original = useSelector(({ draft }) => draft.baseline.text);
  const detected = useMemo(() => detectPlatform(home, [original, text]), [home, original, text]);
  const platform = platformWithId(chosen ?? detected?.id);
  const chosenWay = useSelector(({ draft }) => draft.platformWay);
  const setWay = (platformWay?: number): void =>
    changeDraft(workbench, { platform: platform?.id, platformWay });
  const [isChecking, setIsChecking] = useState(false);
  const job = useJob(installJob, text, platform?.id, chosenWay);
  const result = job.isStale ? null : job.result;
  const way = platform?.ways[result?.way ?? -1];
  const otherWay = platform?.ways[result?.otherWay ?? -1];

  function choose({ id }: Platform): void {
    changeDraft(workbench, { platform: id, platformWay: undefined });
  }

  if (isChecking) return <UploadDialog onClose={() => setIsChecking(false)} />;
  return (
    <Dialog
      title={`Add this file to ${host || 'your site'}`}
      wide
      onClose={onClose}
      actions={
        <div className="way-back">
          <WayBack isInstalled={job.result?.isLive} />
        </div>
      }
    >
      <p className="muted">Your site stays as it is until you take these steps.</p>
      <PlatformSelect
        value={platform}
        hint={
          platform && platform.id === detected?.id ? `Found in your ${detected.source}` : undefined
        }
        onChange={choose}
      />
      {!platform && (
        <p>
          Each platform takes a robots.txt in its own way. If you upload your site’s files to a
          server yourself, choose “{ANY_PLATFORM.name}”.
        </p>
      )}
      {platform && platform.ways.length > 1 && (
        <Choices
          legend="How to add it"
          inline
          options={platform.ways.map(({ label }, value) => ({ value, label }))}
          value={chosenWay ?? result?.way}
          onChange={setWay}
        />
      )}
      <Failure message={job.error} />
      {platform && !result && !job.error && (
        <p className="muted installing">Checking what will be served…</p>
      )}
      {result && ['partial', 'refused'].includes(result.state) && <Outcome {...result} />}
      {result && otherWay && (
        <div className="row">
          <button type="button" className="primary" onClick={() => setWay(result.otherWay)}>
            Use {otherWay.label.charAt(0).toLowerCase() + otherWay.label.slice(1)} instead
          </button>
        </div>
      )}
      {result && <Cautions messages={result.cautions} />}
      {result && way && <Steps way={way} result={result} onCheck={() => setIsChecking(true)} />}
    </Dialog>
  );
}
