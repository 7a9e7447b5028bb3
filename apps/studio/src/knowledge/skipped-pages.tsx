import { Alert, Text } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import { formatCount } from '../language/formats';
import { phrases } from '../language/language';
import { wordCause } from '../language/wording';

export const SkippedPages = ({ skipped }: { skipped?: Schemas['Skipped'] }) =>
  skipped && (
    <Alert mb="md" p="sm" color="yellow" role="note">
      <details>
        <Text component="summary">{phrases.syncs.skipped(formatCount(skipped.count))}</Text>
        {skipped.reasons.map((reason, index) => (
          <Text key={index} size="xs" className="wraps">
            {wordCause(reason)}
          </Text>
        ))}
      </details>
    </Alert>
  );
