import './json-tree.css';
import { isJsonObject, type Json, stringifyJson } from '@wakil/json';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { phrases } from '../language/language';
import { pathOf, type Steps } from './paths';

const MEMBERS_AT_ONCE = 30;
const MAX_TEXT_LENGTH = 300;

interface TreeProps {
  value: Json;
  /** Makes each value a button. */
  onPick?: (steps: Steps, value: Json) => void;
}

function Branch({ value, steps, onPick }: TreeProps & { steps: Steps }) {
  const step = steps.at(-1);
  const [isOpen, setOpen] = useState(steps.length < 4 && !(typeof step === 'number' && step > 0));
  const [shown, setShown] = useState(MEMBERS_AT_ONCE);
  const parts = Array.isArray(value)
    ? [...value.entries()]
    : isJsonObject(value)
      ? Object.entries(value)
      : undefined;
  const text = parts
    ? Array.isArray(value)
      ? `[${parts.length}]`
      : `{${parts.length}}`
    : stringifyJson(value);
  const line = (
    <>
      <span className="name">{step ?? '$'}</span>{' '}
      <span className={parts ? 'size' : typeof value === 'string' ? 'string' : 'other'}>
        {onPick && text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text}
      </span>
    </>
  );
  return (
    <li>
      <div className="line">
        {!!parts?.length && (
          <button
            type="button"
            className="fold"
            aria-expanded={isOpen}
            aria-label={`${phrases.test.contentsOf} ${pathOf(steps)}`}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? <ChevronDown /> : <ChevronRight />}
          </button>
        )}
        {onPick ? (
          <button type="button" className="pick" title={pathOf(steps)} onClick={() => onPick(steps, value)}>
            {line}
          </button>
        ) : (
          <span>{line}</span>
        )}
      </div>
      {isOpen && parts && (
        <ul>
          {parts.slice(0, shown).map(([key, part]) => (
            <Branch key={key} value={part} steps={[...steps, key]} onPick={onPick} />
          ))}
          {parts.length > shown && (
            <li className="line">
              <button type="button" className="pick size" onClick={() => setShown(shown * 3)}>
                {phrases.general.showMore}
              </button>
            </li>
          )}
        </ul>
      )}
    </li>
  );
}

export const JsonTree = (props: TreeProps) => (
  <ul className="tree code">
    <Branch {...props} steps={[]} />
  </ul>
);
