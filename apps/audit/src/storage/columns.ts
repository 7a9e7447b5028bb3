import type { ColumnOptions, ValueTransformer } from 'typeorm';

/** For a bigint that stays far below 2^53. The driver gives it as text. */
export const asNumber: ValueTransformer = {
  to: (value: unknown) => value,
  from: (text: string | null) => (text === null ? null : Number(text)),
};

/** A column that the database derives from others, for an index. The expression is as PostgreSQL prints it. */
export const derived = (name: string, asExpression: string): ColumnOptions => ({
  name,
  nullable: true,
  generatedType: 'STORED',
  asExpression,
  select: false,
  insert: false,
  update: false,
});
