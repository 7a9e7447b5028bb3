import { Anchor, Box, Button, TextInput } from '@mantine/core';
import { shortIdOf } from '@wakil/contracts';
import { Children, type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useAgentNames } from '../api/lists';
import { ChoiceField, type Options } from '../forms/inputs';
import { phrases } from '../language/language';

interface FilterProps {
  label: string;
  value?: string;
  onChange: (value: string | null) => void;
}

const SHOWN_ON_PHONE = 2;

/** On a phone they would fill the screen, so only the first ones and those in use show at first. */
export function Filters({ children }: { children: ReactNode }) {
  const [showsAll, setShowsAll] = useState(false);
  const filters = Children.toArray(children) as ReactElement<FilterProps>[];
  const folded = showsAll ? [] : filters.slice(SHOWN_ON_PHONE).filter(({ props }) => !props.value);
  return (
    <div className="filters">
      {filters.map((filter) => (
        <Box key={filter.key} miw={0} visibleFrom={folded.includes(filter) ? 'xs' : undefined}>
          {filter}
        </Box>
      ))}
      {folded.length > 0 && (
        <Button hiddenFrom="xs" variant="subtle" size="compact-sm" onClick={() => setShowsAll(true)}>
          {phrases.runs.moreFilters}
        </Button>
      )}
    </div>
  );
}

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

export const AccountFilter = (props: Omit<FilterProps, 'label'>) => (
  <TypedFilter
    label={phrases.conversations.account}
    placeholder={phrases.conversations.accountHint}
    {...props}
  />
);

/** A visitor's name or words are kept out of addresses, which browsers remember and proxies log. */
export const asHeader = (name: string, text: string | null) =>
  text ? { [name]: encodeURIComponent(text.toWellFormed()) } : {};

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
    <Anchor
      component={Link}
      to={`/runs?sessionId=${sessionId}`}
      className="code"
      title={sessionId}
      style={{ whiteSpace: 'nowrap' }}
    >
      …{shortIdOf(sessionId)}
    </Anchor>
  ) : (
    '–'
  );
