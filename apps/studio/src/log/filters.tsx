import { Anchor, TextInput } from '@mantine/core';
import { shortIdOf } from '@wakil/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAgentNames } from '../api/lists';
import { ChoiceField, type Options } from '../forms/inputs';
import { phrases } from '../language/language';

interface FilterProps {
  label: string;
  value?: string;
  onChange: (value: string | null) => void;
}

export const Filters = ({ children }: { children: ReactNode }) => <div className="filters">{children}</div>;

export const ChoiceFilter = ({
  value,
  onChange,
  ...input
}: FilterProps & { options: Options; fallback?: string; placeholder?: string }) => (
  <ChoiceField
    placeholder={phrases.general.all}
    {...input}
    field={{ value, set: (chosen?: string) => onChange(chosen ?? null) }}
  />
);

export const AgentFilter = (props: Omit<FilterProps, 'label'>) => (
  <ChoiceFilter label={phrases.general.agent} options={useAgentNames().data ?? {}} {...props} />
);

/** Applies when it is left or Enter is pressed, since half an id would only be refused. */
export const TypedFilter = ({
  value,
  onChange,
  ...input
}: FilterProps & { type?: string; placeholder?: string }) => (
  <TextInput
    key={value}
    {...input}
    defaultValue={value}
    onBlur={({ target }) => target.value !== (value ?? '') && onChange(target.value.trim())}
    onKeyDown={({ key, currentTarget }) => key === 'Enter' && onChange(currentTarget.value.trim())}
  />
);

/** It takes an id as it is shown, with the dots before it. */
export const SessionFilter = ({ onChange, ...props }: FilterProps) => (
  <TypedFilter
    placeholder={phrases.runs.sessionId}
    {...props}
    onChange={(typed) =>
      onChange(
        typed
          ?.normalize('NFKC')
          .replace(/^\.+\s*/, '')
          .toLowerCase() ?? null,
      )
    }
  />
);

/** A visitor is known by their session. */
export const VisitorLink = ({ sessionId }: { sessionId?: string }) =>
  sessionId ? (
    <Anchor component={Link} to={`/runs?sessionId=${sessionId}`} className="code" title={sessionId}>
      …{shortIdOf(sessionId)}
    </Anchor>
  ) : (
    '–'
  );
