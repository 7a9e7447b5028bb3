import { createContext } from 'react';
import { useSignIn } from '../api/sign-in';
import type { Column } from '../controls/list';
import type { Leaf } from '../forms/field';
import { ChoiceField, ListField, TextField } from '../forms/inputs';
import { phrases } from '../language/language';

/** The team of the agent or source that is being edited. A secret that is made there goes in it. */
export const EditedTeam = createContext<string | undefined>(undefined);

/** A member chooses among their own teams, and with only one has nothing to choose. */
export function TeamField({ field }: { field: Leaf<string> }) {
  const own = useSignIn()?.account.teams;
  const label = phrases.teams.team;
  if (!own)
    return (
      <TextField
        code
        label={label}
        placeholder={phrases.general.none}
        description={phrases.teams.teamHint}
        field={field}
      />
    );
  return own.length > 1 || field.error ? (
    <ChoiceField required label={label} options={own} field={field} />
  ) : null;
}

export const TeamsField = ({ field }: { field: Leaf<string[]> }) => (
  <ListField
    label={phrases.teams.teams}
    placeholder={phrases.general.all}
    description={phrases.teams.teamsHint}
    field={field}
  />
);

/** For a list. There is no column where nothing has a team. */
export const teamColumns = <Item extends { team?: string; teams?: string[] }>(
  items: Item[],
): Column<Item>[] =>
  items.some(({ team, teams }) => team ?? teams)
    ? [[phrases.teams.team, ({ team, teams }) => team ?? teams?.join(', ') ?? '–']]
    : [];
