import { useCombobox } from 'downshift';
import { useMemo, useState, type ReactNode } from 'react';
import { searchCatalogue } from '../../crawlers/search.ts';
import { PURPOSES } from '../../crawlers/types.ts';
import { groupBy } from '../../engine/memo.ts';
import { setInputs, useWorkbench } from '../../store/workbench.ts';
import { Icon } from '../common/Icon.tsx';

/** Suggests crawlers, but takes any name: what is typed is what is tested. */
export function AgentCombobox(): ReactNode {
  const agent = useWorkbench((state) => state.agent);
  // Empty until the user types, so that opening the list shows every crawler.
  const [query, setQuery] = useState('');
  const items = useMemo(() => {
    const found = searchCatalogue(query);
    // A list with nothing to add would only cover the verdict.
    return found.length === 1 && found[0]?.name.toLowerCase() === query.toLowerCase() ? [] : found;
  }, [query]);

  const box = useCombobox({
    items,
    inputValue: agent,
    selectedItem: null,
    itemToString: (crawler) => crawler?.name ?? '',
    onSelectedItemChange: ({ selectedItem }) =>
      selectedItem && setInputs({ agent: selectedItem.name }),
    onIsOpenChange: ({ isOpen }) => isOpen || setQuery(''),
    // Leaving the box keeps what was typed, whatever the pointer was resting on.
    stateReducer: (state, { type, changes }) =>
      type === useCombobox.stateChangeTypes.InputBlur
        ? { ...changes, selectedItem: state.selectedItem }
        : changes,
  });
  const isShowing = box.isOpen && items.length > 0;

  return (
    <div className="field combobox">
      <label {...box.getLabelProps()}>User-agent</label>
      <input
        {...box.getInputProps({
          'aria-expanded': isShowing,
          placeholder: 'Name or header',
          spellCheck: false,
          autoCapitalize: 'none',
          onChange: ({ currentTarget }) => {
            setQuery(currentTarget.value);
            setInputs({ agent: currentTarget.value });
          },
          onFocus: ({ currentTarget }) => currentTarget.select(),
        })}
      />
      <button
        type="button"
        className="bare"
        {...box.getToggleButtonProps({ 'aria-label': 'List the crawlers' })}
      >
        <Icon name="chevron" />
      </button>
      <div
        className="options"
        hidden={!isShowing}
        {...box.getMenuProps({ 'aria-labelledby': undefined, 'aria-label': 'Known crawlers' })}
      >
        {isShowing &&
          [...groupBy(items.entries(), ([, crawler]) => crawler.purpose)].map(
            ([purpose, members]) => (
              <div key={purpose} role="group" aria-label={PURPOSES[purpose]}>
                <div className="options-heading" aria-hidden="true">
                  {PURPOSES[purpose]}
                </div>
                {members.map(([index, item]) => (
                  <div
                    key={item.name}
                    className="option"
                    {...box.getItemProps({
                      item,
                      index,
                      'aria-selected': index === box.highlightedIndex,
                    })}
                  >
                    {item.name}{' '}
                    <span className="muted">{item.retired ? 'retired' : item.operator}</span>
                  </div>
                ))}
              </div>
            ),
          )}
      </div>
    </div>
  );
}
