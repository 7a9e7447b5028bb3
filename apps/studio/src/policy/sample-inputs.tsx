import type { Arg } from '@wakil/contracts';
import type { JsonObject } from '@wakil/json';
import { SampleFields } from '../calls/test-section';
import type { Sample } from '../draft/sample';
import type { Field } from '../forms/field';
import { JsonField } from '../forms/inputs';

interface Props {
  sample: Field<Sample | undefined>;
  args: Arg[];
  context: string[];
}

export const SampleInputs = ({ sample, args, context }: Props) => (
  <div className="pair">
    <SampleFields args={args} values={sample.at('args') as Field<JsonObject>} />
    {context.map((name) => (
      <JsonField key={name} label={`context.${name}`} field={sample.at('context').at(name)} />
    ))}
  </div>
);
