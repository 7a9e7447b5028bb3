import { Controller } from '@nestjs/common';
import { type Ask, secretOwner, type SecretValue } from '@wakil/contracts';
import { Answers } from '@wakil/messaging';
import { Sealer } from '@wakil/sealing';
import { ArrayContains } from 'typeorm';
import { Changes } from '../changes/changes';
import { SecretNames } from '../import/secret-names';
import { secretNamesIn } from './secret-usage';
import { SecretRow } from './secret.entity';
import { storeSecret } from './secrets';

@Controller()
export class AdoptSecretController {
  constructor(
    private readonly changes: Changes,
    private readonly sealer: Sealer,
  ) {}

  @Answers('config.adoptSecret')
  adopt({ host, label, value }: Ask<'config.adoptSecret'>): Promise<string> {
    return this.changes.make(async (change) => {
      const stored = (await change.tx.findBy(SecretRow, { hosts: ArrayContains([host]) })).find(
        ({ name, sealed }) => (this.sealer.open(sealed, secretOwner(name)) as SecretValue).value === value,
      );
      if (stored) return stored.name;
      const name = new SecretNames(await secretNamesIn(change.tx)).nameOf(host, label, '');
      const sealed = this.sealer.seal({ value }, secretOwner(name));
      await storeSecret(change, { name, sealed, hosts: [host], updatedAt: new Date() }, 'operator');
      return name;
    });
  }
}
