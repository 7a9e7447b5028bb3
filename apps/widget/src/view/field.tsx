/** @jsxImportSource preact */
import type { Arg } from '@wakil/contracts';
import { labelOf } from '@wakil/display';
import type { WidgetPhrases } from '@wakil/phrases/browser';

/** What password managers and keyboards are told, by the field's name. */
const KINDS: [RegExp, keyof WidgetPhrases, string][] = [
  [/^(otp|code)$/i, 'code', 'one-time-code'],
  [/^(pass(word)?|pin)$/i, 'password', 'current-password'],
  [/^user_?(name)?$/i, 'username', 'username'],
  [/^e_?mail$/i, 'email', 'email'],
  [/^phone$/i, 'phone', 'tel'],
];

const optionText = (option: unknown) => (typeof option === 'string' ? option : JSON.stringify(option));

export function Field({ arg, phrases, isInvalid }: { arg: Arg; phrases: WidgetPhrases; isInvalid: boolean }) {
  const { name, type, description, options = [] } = arg;
  const [, word, autocomplete] = KINDS.find(([pattern]) => pattern.test(name)) ?? [];
  const shared = { name, required: arg.required && arg.default === undefined, 'aria-invalid': isInvalid };
  const typed = { ...shared, autocomplete, autocapitalize: 'none' as const, spellcheck: false };
  return (
    <label class={type}>
      <span>{arg.label ?? (word && name.toLowerCase() !== 'pin' ? phrases[word] : labelOf(name))}</span>
      {type === 'enum' ? (
        <select {...shared}>
          <option />
          {options.map((option) => (
            <option>{optionText(option)}</option>
          ))}
        </select>
      ) : type === 'boolean' ? (
        <input type="checkbox" name={name} defaultChecked={arg.default === true} />
      ) : arg.sensitive || word === 'password' ? (
        <input {...typed} type="password" />
      ) : (
        <input
          {...typed}
          inputMode={
            type === 'number' ? 'decimal' : word === 'phone' ? 'tel' : word === 'email' ? 'email' : undefined
          }
        />
      )}
      {description && <small>{description}</small>}
      {isInvalid && (
        <small class="fault" role="alert">
          {phrases.invalid}
        </small>
      )}
    </label>
  );
}

/** Numbers stay text, which Wakil reads with every digit. A field that is left empty is not sent. */
export function valuesOf(form: HTMLFormElement, args: Arg[]): object {
  const data = new FormData(form);
  const entries = args.map(
    ({ name, type }) => [name, type === 'boolean' ? data.has(name) : data.get(name)] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== ''));
}
