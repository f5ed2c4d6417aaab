import { useId, type ComponentProps, type ReactNode } from 'react';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  onChange?: (value: string) => void;
}

export function TextField({ label, onChange, ...input }: TextFieldProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        {...input}
        onChange={({ target }) => onChange?.(target.value)}
      />
    </label>
  );
}

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps): ReactNode {
  return (
    <label>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />{' '}
      <span>{children}</span>
    </label>
  );
}

interface ChoicesProps<Value> {
  legend: string;
  options: readonly { value: Value; label: ReactNode }[];
  /** No option is chosen where it is none of theirs. */
  value: unknown;
  inline?: boolean;
  onChange: (value: Value) => void;
}

export function Choices<Value>({
  legend,
  options,
  value,
  inline,
  onChange,
}: ChoicesProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={inline ? 'choices inline' : 'choices'}>
      <legend>{legend}</legend>
      {options.map((option, index) => (
        <label key={index}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <span>{option.label}</span>
        </label>
      ))}
    </fieldset>
  );
}
