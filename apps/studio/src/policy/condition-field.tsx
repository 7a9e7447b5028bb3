import { Button, Group, Input, Stack } from '@mantine/core';
import { useState } from 'react';
import type { Leaf } from '../forms/field';
import { TextField } from '../forms/inputs';
import { useTyped } from '../forms/use-typed';
import { phrases } from '../language/language';
import { type Clause, fromCel, toCel } from './clause';
import { ClauseMenus } from './clause-menus';
import type { Variable } from './variables';

interface Props {
  label: string;
  description?: string;
  /** Of a field. */
  example?: string;
  required?: boolean;
  field: Leaf<string>;
  variables: Variable[];
}

/** CEL, from menus or typed. It is rewritten only when a menu is changed. */
export function ConditionField({ label, description, example, required, field, variables }: Props) {
  const [isTyping, setTyping] = useState(false);
  const [clause, setClause] = useTyped<string, Clause | undefined>(
    field,
    (source = '') => fromCel(source),
    (chosen) => (chosen && toCel(chosen)) || (required ? '' : undefined),
  );
  const showsMenus = clause && !isTyping;
  function type(source?: string) {
    setTyping(true);
    field.set(source);
  }
  return (
    <Stack gap={4} role="group" aria-label={label} data-path={field.path}>
      <Group justify="space-between" gap="xs">
        <Input.Label labelElement="div">{label}</Input.Label>
        <Button variant="subtle" size="compact-xs" disabled={!clause} onClick={() => setTyping(!isTyping)}>
          {showsMenus ? phrases.clauses.typeCel : phrases.clauses.useMenus}
        </Button>
      </Group>
      {showsMenus ? (
        <>
          <ClauseMenus clause={clause} variables={variables} example={example} onChange={setClause} />
          {field.error && (
            <Input.Error>
              {clause.values.length || clause.test === 'exists' ? field.error : phrases.clauses.unfinished}
            </Input.Error>
          )}
        </>
      ) : (
        <TextField code rows={1} required={required} aria-label="CEL" field={{ ...field, set: type }} />
      )}
      {description && <Input.Description>{description}</Input.Description>}
    </Stack>
  );
}
