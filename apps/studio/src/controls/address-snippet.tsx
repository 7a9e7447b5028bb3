import { useSignInOptions } from '../api/use-sign-in-options';
import { Snippet } from './buttons';
import { Loaded } from './states';

/** A text with Wakil's public origin in it. Staff may reach the studio at an address that nobody else can. */
export const AddressSnippet = ({ textAt }: { textAt: (origin: string) => string }) => (
  <Loaded query={useSignInOptions()}>
    {({ publicUrl = location.origin }) => <Snippet text={textAt(publicUrl)} />}
  </Loaded>
);
