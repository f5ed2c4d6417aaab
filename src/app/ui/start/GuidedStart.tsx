import { useState, type ReactNode } from 'react';
import {
  AI_STANCES,
  hasCustomFile,
  recommendedFor,
  UNWANTED_WORDS,
  writeGuided,
  type Answers,
} from '../../../core/advice/templates/guided.ts';
import { patternsFor } from '../../../core/advice/templates/typed-paths.ts';
import { sentences } from '../../../core/base/text/message.ts';
import { orRefusal, Refusal } from '../../../core/edits/revision.ts';
import {
  ANY_PLATFORM,
  PLATFORMS,
  type Platform,
  type Unwanted,
} from '../../../core/evidence/platforms.ts';
import { originOf } from '../../../core/robots/match/site.ts';
import { hostOf } from '../../../core/robots/match/url.ts';
import { startFromText } from '../../commands/drafts.ts';
import { liveBaseline } from '../../commands/live-file.ts';
import type { SiteLook } from '../../commands/look-at-site.ts';
import { changeDraft } from '../../state/drafts.ts';
import { notify } from '../../state/notices.ts';
import { likelySite } from '../../state/snapshot.ts';
import { Dialog } from '../common/Dialog.tsx';
import { Prose } from '../common/Prose.tsx';
import { Failure, useFailure } from '../common/alerts.tsx';
import { Checkbox, Choices, TextField } from '../common/fields.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import ReviewDialog from '../edits/ReviewDialog.tsx';
import { useWorkbench } from '../hooks.ts';
import InstallSteps from './InstallSteps.tsx';
import { SiteQuestion } from './SiteQuestion.tsx';
import './start.css';

const RECOMMENDED_STANCE = 'Allow all AI';
const STANCES = (Object.keys(AI_STANCES) as Answers['ai'][]).map((value) => ({
  value,
  label: value === RECOMMENDED_STANCE ? `${value} (recommended)` : value,
}));
const STANCE_MEANINGS: Record<Answers['ai'], string> = {
  'Allow all AI': 'AI companies may train on your pages, and cite them in answers.',
  'No AI training':
    'Search is not affected. AI answers can still cite you, except in Gemini, where blocking Google-Extended also stops that.',
  'No AI at all':
    'Search is not affected, including Google’s AI Overviews. AI assistants are asked not to visit or cite your pages.',
};
const PLATFORM_OPTIONS = PLATFORMS.filter(({ shopOn }) => !shopOn).map((value) => ({
  value,
  label: value.name,
}));

interface QuestionProps {
  answers: Answers;
  onChange: (changes: Partial<Answers>) => void;
}

function RuleQuestions({ answers, onChange }: QuestionProps): ReactNode {
  const { origin, platform, ai, unwanted, paths } = answers;
  const patterns = orRefusal(() => patternsFor(paths, 'either', origin));
  // On a live file, the first answer adds nothing and takes nothing away.
  const isKept = (stance: Answers['ai']): boolean =>
    stance === RECOMMENDED_STANCE && hasCustomFile(answers);
  function setUnwanted(what: Unwanted, isUnwanted: boolean): void {
    const others = unwanted.filter((other) => other !== what);
    onChange({ unwanted: isUnwanted ? [...others, what] : others });
  }
  return (
    <>
      <div>
        <Choices
          legend="AI bots"
          inline
          options={STANCES.map((each) =>
            isKept(each.value) ? { ...each, label: 'No change' } : each,
          )}
          value={ai}
          onChange={(chosen) => onChange({ ai: chosen })}
        />
        <p className="fine-print">
          {isKept(ai) ? 'Any AI rules in your live file stay as they are.' : STANCE_MEANINGS[ai]}
        </p>
      </div>
      <fieldset className="choices">
        <legend>
          Block crawlers from{recommendedFor(platform).length > 0 && ' (recommended)'}
        </legend>
        {(Object.keys(platform.unwanted) as Unwanted[]).map((what) => (
          <Checkbox
            key={what}
            checked={unwanted.includes(what)}
            onChange={(checked) => setUnwanted(what, checked)}
          >
            {UNWANTED_WORDS[what]}{' '}
            <code translate="no" className="muted">
              {platform.unwanted[what]?.join('  ')}
            </code>
          </Checkbox>
        ))}
        <TextField
          label="Other folders or pages (optional)"
          className="mono"
          placeholder="/drafts/, /thank-you.html"
          value={paths}
          onChange={(typed) => onChange({ paths: typed })}
        />
        <p className="fine-print">
          {patterns instanceof Refusal || patterns.length === 0 ? (
            'Separate them with commas. This hides nothing, because anyone can read robots.txt.'
          ) : (
            <>
              The rules will be <code translate="no">{patterns.join('  ')}</code>
            </>
          )}
        </p>
      </fieldset>
    </>
  );
}

export default function GuidedStart({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const [address, setAddress] = useState(() => likelySite(workbench.getState()));
  const [answers, setAnswers] = useState<Answers>({
    origin: '',
    platform: ANY_PLATFORM,
    ai: RECOMMENDED_STANCE,
    unwanted: recommendedFor(ANY_PLATFORM),
    paths: '',
  });
  const { failure, attempt, clear } = useFailure();
  const [look, setLook] = useState<SiteLook>();
  /** The site, once the answers are in review. */
  const [origin, setOrigin] = useState<string>();
  const [isWritten, setIsWritten] = useState(false);
  const { platform } = answers;
  const base = PLATFORMS.find(({ name }) => name === platform.shopOn) ?? platform;
  const shop = PLATFORMS.find(({ shopOn }) => shopOn === base.name);
  const preview = orRefusal(() => writeGuided({ ...answers, live: look }));
  const isEditingLive = hasCustomFile({ ...answers, live: look });
  const addsNothing = !(preview instanceof Refusal) && preview.additions === '';
  function change(changes: Partial<Answers>): void {
    setAnswers((latest) => ({ ...latest, ...changes }));
    clear();
  }

  function choosePlatform(chosen: Platform): void {
    change({ platform: chosen, unwanted: recommendedFor(chosen) });
  }

  function takeLook(found: SiteLook): void {
    setLook(found);
    if (found.platform) choosePlatform(found.platform);
  }

  function startReview(): void {
    const site = look?.origin ?? (address.trim() === '' ? '' : originOf(address));
    // A path that will not do is told here, beside its box.
    patternsFor(answers.paths, 'either', site);
    setOrigin(site);
  }

  function write(origin: string, text: string): void {
    notify(workbench, null);
    const name = hostOf(origin) || platform.name;
    startFromText(workbench, name, text, 'the file as first written', origin || undefined);
    // A theme file is code, which can't be compared with what it writes.
    if (look && !platform.ownFile?.isThemeFile)
      changeDraft(workbench, { baseline: liveBaseline(origin, look.text) });
    setIsWritten(true);
  }

  if (isWritten) return <InstallSteps onClose={onClose} />;
  if (origin !== undefined) {
    const live = look && { text: look.text, sitemaps: look.sitemaps };
    return (
      <ReviewDialog
        title="Review your rules"
        request={{ kind: 'guided', ...answers, origin, live, platform: platform.name }}
        onApply={({ after }) => write(origin, after)}
        onClose={() => setOrigin(undefined)}
      />
    );
  }
  return (
    <Dialog
      title="Start your own file"
      onClose={onClose}
      confirm={{
        label: 'Review my file',
        run: platform.isManaged || addsNothing ? null : () => attempt(startReview),
      }}
    >
      <SiteQuestion
        address={address}
        look={look}
        onChange={(typed) => {
          setAddress(typed);
          setLook(undefined);
        }}
        onLook={takeLook}
      />
      <Choices
        legend="Platform"
        inline
        options={PLATFORM_OPTIONS}
        value={base}
        onChange={choosePlatform}
      />
      {shop && (
        <Choices
          legend="Is it a shop?"
          inline
          options={[
            { value: base, label: 'No' },
            { value: shop, label: `Yes, with ${shop.name}` },
          ]}
          value={platform}
          onChange={choosePlatform}
        />
      )}
      {(platform.isManaged ?? (platform.ownFile && !isEditingLive)) && (
        <p className="aside">
          {(platform.isManaged ?? addsNothing) && <b>There may be nothing to do. </b>}
          {base.name} provides its own robots.txt.{' '}
          {platform.isManaged ? (
            <Prose text={sentences(...platform.steps)} />
          ) : (
            'Anything that you choose below will be added to it.'
          )}
        </p>
      )}
      {isEditingLive && !platform.isManaged && (
        <p className="aside">Anything that you choose below will be added to your live rules.</p>
      )}
      {!platform.isManaged && (
        <RuleQuestions answers={{ ...answers, live: look }} onChange={change} />
      )}
      <Failure message={failure} />
    </Dialog>
  );
}
