import type { AwsKey, OAuthGrant, SnapPartner } from '@wakil/contracts';
import type { Field } from '../forms/field';
import { ChoiceField, type InputProps, TextField } from '../forms/inputs';
import { phrases } from '../language/language';

export const KeyField = (input: InputProps<string>) => (
  <TextField type="password" autoComplete="new-password" {...input} />
);

export const OAuthFields = ({ grant }: { grant: Field<OAuthGrant> }) => (
  <>
    <TextField required code label={phrases.secrets.tokenUrl} field={grant.at('tokenUrl')} />
    <div className="pair">
      <TextField required label={phrases.secrets.clientId} field={grant.at('clientId')} />
      <KeyField required label={phrases.secrets.clientSecret} field={grant.at('clientSecret')} />
      <TextField label={phrases.secrets.scopes} field={grant.at('scope')} />
      <TextField label={phrases.general.audience} field={grant.at('audience')} />
    </div>
    <ChoiceField
      label={phrases.secrets.sendCredentialsIn}
      fallback="basic"
      options={{
        basic: phrases.secrets.basicHeader,
        body: phrases.secrets.body,
      }}
      field={grant.at('clientAuth')}
    />
  </>
);

export const SnapFields = ({ partner }: { partner: Field<SnapPartner> }) => (
  <>
    <TextField
      code
      label={phrases.secrets.tokenUrl}
      placeholder="https://api.bank.example/v1.0/access-token/b2b"
      field={partner.at('tokenUrl')}
    />
    <div className="pair">
      <TextField required label={phrases.secrets.clientId} field={partner.at('clientId')} />
      <KeyField label={phrases.secrets.clientSecret} field={partner.at('clientSecret')} />
      <TextField label="X-PARTNER-ID" placeholder={partner.value.clientId} field={partner.at('partnerId')} />
      <TextField required label="CHANNEL-ID" field={partner.at('channelId')} />
    </div>
    <KeyField
      required
      label={phrases.secrets.privateKey}
      description={phrases.secrets.privateKeyHint}
      field={partner.at('privateKey')}
    />
  </>
);

export const AwsFields = ({ aws }: { aws: Field<AwsKey> }) => (
  <>
    <TextField required code label={phrases.secrets.accessKeyId} field={aws.at('accessKeyId')} />
    <KeyField required label={phrases.secrets.secretAccessKey} field={aws.at('secretAccessKey')} />
    <KeyField label={phrases.secrets.sessionToken} field={aws.at('sessionToken')} />
  </>
);
