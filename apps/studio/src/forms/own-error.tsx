import { Input } from '@mantine/core';
import type { Field } from './field';

/** The fault of a group or a list as a whole. It has no input of its own, so its link leads to these words. */
export const OwnError = ({ field, mt }: { field: Pick<Field<unknown>, 'path' | 'ownError'>; mt?: number }) =>
  field.ownError && (
    <Input.Error data-path={field.path} tabIndex={-1} mt={mt}>
      {field.ownError}
    </Input.Error>
  );
