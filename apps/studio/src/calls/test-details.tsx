import { Code, Text } from '@mantine/core';
import type { Schemas } from '@wakil/client';
import { phrases } from '../language/language';

const linesOf = (headers: Record<string, string>) =>
  Object.entries(headers).map((header) => header.join(': '));

const sentText = ({ method, url, headers, body }: Schemas['ShownRequest']) =>
  [`${method} ${url}`, ...linesOf(headers), ...(body ? ['', body] : [])].join('\n');

const Detail = ({ title, text, open }: { title: string; text: string; open?: boolean }) => (
  <details open={open}>
    <Text component="summary">{title}</Text>
    <Code block mt={6} className="wraps" style={{ whiteSpace: 'pre-wrap' }}>
      {text}
    </Code>
  </details>
);

type Props = Pick<Schemas['ActionTest'], 'request' | 'headers'> & { isFailed: boolean };

export const TestDetails = ({ request, headers, isFailed }: Props) => (
  <>
    {request && <Detail title={phrases.test.whatWasSent} text={sentText(request)} />}
    {request?.signedText !== undefined && (
      // A stray line break is a usual cause of a mismatch, so each is made visible.
      <Detail
        title={phrases.test.signedText}
        text={request.signedText.replaceAll('\n', '↵\n')}
        open={isFailed}
      />
    )}
    {headers && <Detail title={phrases.test.replyHeaders} text={linesOf(headers).join('\n')} />}
  </>
);
