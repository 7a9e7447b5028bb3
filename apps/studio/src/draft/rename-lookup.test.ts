import { renameLookup } from './rename-lookup';

const settingsWith = (name: string) => ({
  id: 'date',
  lookups: {
    [name]: { action: 'date', args: { date: '{{args.date}}' } },
    fee: {
      action: 'fee',
      args: { of: [{ id: `{{${name}.id}}` }], kind: 'date' },
      otherwise: `No date {{ ${name}.id }}`,
    },
  },
  rules: [
    { require: `${name}.date == 'date' || has(${name}.x) || dates.y`, otherwise: 'That date is past.' },
  ],
  limits: [{ per: '1d', sum: `${name}.total`, atMost: 5 }],
  confirm: { rows: [{ label: 'date', value: `{% if ${name}.at %}{{ ${name}.at | date }}{% endif %}` }] },
  approval: { when: `${name}['date'] > 1` },
  settle: { args: { id: `{{${name}.id}}` }, completed: `result.date == ${name}.id` },
});

it('renames the variable, and no member, text, filter or action of that name', () => {
  expect(JSON.stringify(renameLookup(settingsWith('date'), 'date', 'day'))).toBe(
    JSON.stringify(settingsWith('day')),
  );
});
