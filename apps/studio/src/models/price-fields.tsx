import { Text } from '@mantine/core';
import type { ModelPrice } from '@wakil/contracts';
import type { Field } from '../forms/field';
import { NumberField, TextField } from '../forms/inputs';
import { phrases } from '../language/language';

export function PriceFields({ price }: { price: Field<ModelPrice | undefined> }) {
  // Once the last of its fields is emptied, there is no price.
  const partOf = <Name extends keyof ModelPrice>(name: Name) => ({
    ...price.at(name),
    set(value: ModelPrice[Name] | undefined) {
      const others = Object.keys(price.value ?? {}).filter((other) => other !== name);
      if (value === undefined && !others.length) price.set(undefined);
      else price.at(name).set(value);
    },
  });
  const currency = partOf('currency');
  return (
    <div>
      <div className="pair">
        <NumberField fractions label={phrases.models.inputPrice} field={partOf('input')} />
        <NumberField fractions label={phrases.models.outputPrice} field={partOf('output')} />
        <TextField
          label={phrases.models.currency}
          placeholder="USD, IDR, JPY"
          field={{ ...currency, set: (code) => currency.set(code?.toUpperCase()) }}
        />
      </div>
      <Text size="xs" c="dimmed" mt={6}>
        {phrases.models.priceHint}
      </Text>
    </div>
  );
}
