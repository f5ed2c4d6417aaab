import { useState, type ReactNode } from 'react';
import { groupBy } from '../../../core/base/memo.ts';
import { clip } from '../../../core/base/text/words.ts';
import { lookUp, searchCatalogue } from '../../../core/robots/crawlers/catalogue.ts';
import { labelOf } from '../../../core/robots/crawlers/everyone.ts';
import { readNames } from '../../../core/robots/crawlers/mistakes.ts';
import { PURPOSES, type KnownCrawler } from '../../../core/robots/crawlers/types.ts';
import { LinkButton } from './buttons.tsx';
import { Icon } from './Icon.tsx';
import { useCombobox } from './use-combobox.ts';
import './crawler-picker.css';

interface Props {
  label: string;
  placeholder?: string;
  /** It takes several names, with commas between them. */
  multiple?: boolean;
  value: string;
  onChange: (value: string) => void;
}

function suggestionsFor(query: string): KnownCrawler[] {
  const meant = lookUp(readNames(query)[0]?.meant ?? '');
  const found = [...new Set([...(meant ? [meant] : []), ...searchCatalogue(query)])];
  // A list with nothing to add would only cover what lies below it.
  return found.length === 1 && found[0]?.name.toLowerCase() === query.toLowerCase() ? [] : found;
}

/** Offers the real name for a slip. */
function RealNames({ value, onChange }: Props): ReactNode {
  const names = readNames(value);
  const real = names.map(({ typed, meant }) => meant ?? typed).join(', ');
  return (
    names.some(({ meant }) => meant) && (
      <p className="real-names">
        <Icon name="warning" /> Did you mean{' '}
        <LinkButton onClick={() => onChange(real)}>{clip(real, 60)}</LinkButton>?
      </p>
    )
  );
}

/** The one way to name a crawler. It suggests real names, but never changes what is typed. */
export function CrawlerPicker(props: Props): ReactNode {
  const { label, placeholder, multiple, value, onChange } = props;
  // A list that opens without typing shows the whole catalogue.
  const [isTyping, setIsTyping] = useState(false);
  const earlier =
    multiple && !value.includes('(') ? value.slice(0, value.lastIndexOf(',') + 1) : '';
  const items = suggestionsFor(isTyping ? value.slice(earlier.length).trim() : '');
  const { shown, input, list, option } = useCombobox({
    items,
    onPick: ({ name }) => onChange(`${earlier} ${name}`.trim()),
    onType(text) {
      setIsTyping(true);
      onChange(text);
    },
    onClose: () => setIsTyping(false),
  });

  return (
    <div className="field">
      <label htmlFor={input.id}>{label}</label>
      <div className="combobox">
        <input
          {...input}
          value={value}
          placeholder={placeholder}
          spellCheck={false}
          autoCapitalize="none"
          onFocus={({ target }) => multiple || target.select()}
          onClick={(event) => {
            // The box may have the focus already. A click while the list is open places the caret.
            const box = event.currentTarget;
            if (!multiple && shown.length === 0 && box.selectionStart === box.selectionEnd)
              box.select();
            input.onClick?.(event);
          }}
        />
        <Icon name="chevron" />
        <div {...list} aria-label="Known crawlers" className="options">
          {[...groupBy(shown.entries(), ([, { purpose }]) => purpose)].map(([purpose, members]) => (
            <div key={purpose} role="group" aria-label={PURPOSES[purpose]}>
              <div className="options-heading" aria-hidden="true">
                {PURPOSES[purpose]}
              </div>
              {members.map(([index, item]) => (
                <div key={item.name} className="option" {...option(index)}>
                  {labelOf(item)}{' '}
                  <span className="muted">{item.retired ? 'retired' : item.operator}</span>
                </div>
              ))}
            </div>
          ))}
        </div>
      </div>
      <RealNames {...props} />
    </div>
  );
}
