import { useState, type ReactNode } from 'react';
import {
  AI_STANCES,
  editsLiveFile,
  recommendedFor,
  platformRules,
  UNWANTED_WORDS,
  type Answers,
} from '../../../core/advice/templates/guided.ts';
import { patternsFor } from '../../../core/advice/templates/typed-paths.ts';
import { orRefusal, Refusal } from '../../../core/edits/revision.ts';
import type { Platform, Unwanted } from '../../../core/evidence/platforms/platform.ts';
import { platformWithId } from '../../../core/evidence/platforms/table.ts';
import { originOf } from '../../../core/robots/match/site.ts';
import { finishGuidedStart } from '../../commands/guided-start.ts';
import { lookOfDraft, type SiteLook } from '../../commands/look-at-site.ts';
import { likelySite } from '../../state/snapshot.ts';
import { Failure, useFailure } from '../common/alerts.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { Checkbox, Choices, TextField } from '../common/fields.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import ReviewDialog from '../edits/ReviewDialog.tsx';
import { useWorkbench } from '../hooks.ts';
import { PlatformSelect } from '../install/PlatformSelect.tsx';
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
    'AI bots are asked not to visit, and search is not affected. Your pages can still appear in AI answers, because Google, Microsoft and Apple also use what Googlebot, Bingbot and Applebot crawl.',
};
interface QuestionProps {
  answers: Answers;
  onChange: (changes: Partial<Answers>) => void;
}

function RuleQuestions({ answers, onChange }: QuestionProps): ReactNode {
  const { origin, platform, ai, unwanted, paths } = answers;
  const rules = platformRules(answers);
  const patterns = orRefusal(() => patternsFor(paths, 'either', origin));
  // On a live file, the first answer adds nothing and takes nothing away.
  const isKept = (stance: Answers['ai']): boolean =>
    stance === RECOMMENDED_STANCE && editsLiveFile(answers);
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
      <fieldset className="choices" hidden={platform.ways[0].format === 'switches'}>
        <legend>Block crawlers from{recommendedFor(rules).length > 0 && ' (recommended)'}</legend>
        {recommendedFor(rules).map((what) => (
          <Checkbox
            key={what}
            checked={unwanted.includes(what)}
            onChange={(checked) => setUnwanted(what, checked)}
          >
            {UNWANTED_WORDS[what]}{' '}
            <code translate="no" className="muted">
              {rules.unwanted[what]?.join('  ')}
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

/** The answers that follow from a platform. */
function answersFor(
  platform: Platform | undefined,
  isShop = false,
): Pick<Form, 'platform' | 'isShop' | 'unwanted'> {
  return {
    platform,
    isShop,
    unwanted: platform ? recommendedFor(platformRules({ platform, isShop })) : [],
  };
}

function answersFrom({ detected }: SiteLook): ReturnType<typeof answersFor> {
  return answersFor(platformWithId(detected?.id), detected?.isShop);
}

type Form = Omit<Answers, 'platform'> & { platform: Platform | undefined };

export default function GuidedStart({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const [look, setLook] = useState(() => lookOfDraft(workbench.getState()));
  const [address, setAddress] = useState(() => look?.origin ?? likelySite(workbench.getState()));
  const [form, setForm] = useState<Form>(() => ({
    origin: '',
    ai: RECOMMENDED_STANCE,
    paths: '',
    ...(look ? answersFrom(look) : answersFor(undefined)),
  }));
  const { failure, attempt, clear } = useFailure();
  /** The site, once the answers are in review. */
  const [origin, setOrigin] = useState<string>();
  const { platform } = form;
  const live = look && { text: look.text, sitemaps: look.sitemaps };
  const answers = platform && { ...form, platform, live };

  function change(changes: Partial<Form>): void {
    setForm((latest) => ({ ...latest, ...changes }));
    clear();
  }

  function takeLook(found: SiteLook): void {
    setLook(found);
    if (found.detected) change(answersFrom(found));
  }

  function startReview(): void {
    const site = look?.origin ?? (address.trim() === '' ? '' : originOf(address));
    // A path that will not do is told here, beside its box.
    patternsFor(form.paths, 'either', site);
    setOrigin(site);
  }

  if (answers && origin !== undefined)
    return (
      <ReviewDialog
        title="Review your rules"
        request={{ kind: 'guided', ...answers, origin, platform: answers.platform.id }}
        onApply={({ after }) => {
          onClose();
          void finishGuidedStart(workbench, { ...answers, origin }, after);
        }}
        onClose={() => setOrigin(undefined)}
      />
    );
  return (
    <Dialog
      title="Start your own file"
      onClose={onClose}
      confirm={{ label: 'Review my file', run: answers ? () => attempt(startReview) : null }}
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
      <PlatformSelect
        value={platform}
        hint={
          platform && platform.id === look?.detected?.id
            ? `Found in your ${look.detected.source}`
            : undefined
        }
        onChange={(chosen) => change(answersFor(chosen, form.isShop))}
      />
      {platform?.shop && (
        <div className="choices">
          <Checkbox
            checked={Boolean(form.isShop)}
            onChange={(isShop) => change(answersFor(platform, isShop))}
          >
            It is a shop with {platform.shop.name}
          </Checkbox>
        </div>
      )}
      {answers &&
        (editsLiveFile(answers) || answers.platform.listsSitemap || answers.platform.defaults) && (
          <p className="aside">
            {answers.platform.ways[0].format === 'switches'
              ? `${answers.platform.name} does not let you edit its robots.txt. It has only one checkbox for AI bots, which blocks its own list of them.`
              : editsLiveFile(answers)
                ? 'Anything that you choose below will be added to your live rules.'
                : `Anything that you choose below will be added to ${answers.platform.name}’s default rules. If your site has rules of its own, read it first, so that they are kept.`}
          </p>
        )}
      {answers && <RuleQuestions answers={answers} onChange={change} />}
      <Failure message={failure} />
    </Dialog>
  );
}
