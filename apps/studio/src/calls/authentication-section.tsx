import { Input, SegmentedControl } from '@mantine/core';
import {
  type HttpRequest,
  KEY_ENCODINGS,
  SIGNATURE_ENCODINGS,
  type Signing,
  signsText,
  TEXT_ALGORITHMS,
} from '@wakil/contracts';
import { Section } from '../controls/page';
import type { Field } from '../forms/field';
import { ChoiceField, FlagField, TextField } from '../forms/inputs';
import { switchChoice, switchSetting } from '../forms/switching';
import { type Placeholders, TemplateField } from '../forms/template-field';
import { phrases } from '../language/language';
import { SecretField } from '../secrets/secret-field';

interface Props {
  request: Field<HttpRequest>;
  placeholders: Placeholders;
}

const SIGNATURE = '{{request.signature}}';

const BLANKS = {
  text: {
    algorithm: 'hmac-sha256',
    secret: '',
    text: '{{request.method}}:{{request.path}}:{{request.body | sha256}}:{{request.time}}',
  },
  snap: { algorithm: 'snap', secret: '' },
  aws4: { algorithm: 'aws4', secret: '', region: '', service: '' },
} satisfies Record<string, Signing>;

type Kind = keyof typeof BLANKS | 'none';

const kindOf = (sign?: Signing): Kind =>
  !sign ? 'none' : signsText(sign.algorithm) ? 'text' : sign.algorithm;

function BasicFields({ request, placeholders }: Props) {
  const basic = request.at('basic');
  const toggle = (isOn = false) => switchSetting(basic, isOn, { username: '' });
  return (
    <>
      <FlagField
        label={phrases.signing.basic}
        field={{ value: !!basic.value, path: basic.path, set: toggle, error: basic.ownError }}
      />
      {basic.value && (
        <div className="pair">
          <TemplateField
            required
            code
            label={phrases.signing.username}
            placeholders={placeholders}
            field={basic.at('username')}
          />
          <TemplateField
            code
            label={phrases.signing.password}
            placeholder="{{secrets.…}}"
            placeholders={placeholders}
            field={basic.at('password')}
          />
        </div>
      )}
    </>
  );
}

function TextFields({
  sign,
  placeholders,
}: {
  sign: Field<Signing | undefined>;
  placeholders: Placeholders;
}) {
  return (
    <>
      <div className="pair">
        <ChoiceField
          required
          label={phrases.signing.algorithm}
          options={TEXT_ALGORITHMS}
          field={sign.at('algorithm')}
        />
        <ChoiceField
          label={phrases.signing.encoding}
          fallback="base64"
          options={SIGNATURE_ENCODINGS}
          field={sign.at('encoding')}
        />
        {(sign.value?.algorithm.startsWith('hmac') || sign.value?.keyEncoding) && (
          <ChoiceField
            label={phrases.signing.keyEncoding}
            placeholder="text"
            options={KEY_ENCODINGS}
            field={sign.at('keyEncoding')}
          />
        )}
      </div>
      <TemplateField
        required
        code
        rows={2}
        label={phrases.signing.text}
        description={phrases.signing.textHint(SIGNATURE)}
        placeholders={placeholders}
        field={sign.at('text')}
      />
    </>
  );
}

export function AuthenticationSection({ request, placeholders }: Props) {
  const sign = request.at('sign');
  const kind = kindOf(sign.value);
  const choose = (next: Kind) => switchChoice(sign, kind, next, next === 'none' ? undefined : BLANKS[next]);
  return (
    <Section title={phrases.signing.title} about={phrases.signing.hint}>
      <BasicFields request={request} placeholders={placeholders} />
      <Input.Wrapper
        labelElement="div"
        label={phrases.signing.signature}
        error={sign.ownError}
        data-path={sign.path}
      >
        <SegmentedControl
          fullWidth
          aria-label={phrases.signing.signature}
          value={kind}
          onChange={choose}
          data={[
            { value: 'none', label: phrases.general.none },
            { value: 'text', label: 'HMAC / RSA' },
            { value: 'snap', label: 'SNAP' },
            { value: 'aws4', label: 'AWS' },
          ]}
        />
      </Input.Wrapper>
      {sign.value && (
        <SecretField
          required
          label={phrases.signing.key}
          url={request.value.url}
          kind={kind === 'snap' ? 'snap' : kind === 'aws4' ? 'aws' : 'value'}
          field={sign.at('secret')}
        />
      )}
      {kind === 'text' && <TextFields sign={sign} placeholders={placeholders} />}
      {kind === 'aws4' && (
        <div className="pair">
          <TextField
            required
            code
            label={phrases.signing.region}
            placeholder="ap-southeast-3"
            field={sign.at('region')}
          />
          <TextField
            required
            code
            label={phrases.signing.service}
            placeholder="execute-api"
            field={sign.at('service')}
          />
        </div>
      )}
    </Section>
  );
}
