import { Controller } from '@nestjs/common';
import { type Ask, secretOwner, type SecretValue } from '@wakil/contracts';
import { Answers } from '@wakil/messaging';
import { because } from '@wakil/phrases';
import { Sealer } from '@wakil/sealing';
import { ArrayContains, IsNull } from 'typeorm';
import { Changes } from '../changes/changes';
import { SecretNames } from '../import/secret-names';
import { secretNamesIn } from '../secrets/secret-usage';
import { SecretRow } from '../secrets/secret.entity';
import { storeMoved } from './store-moved';

/** The knowledge service hands over the credentials that release 0.1.0 stored in its sources. */
@Controller()
export class AdoptSecretController {
  constructor(
    private readonly changes: Changes,
    private readonly sealer: Sealer,
  ) {}

  @Answers('config.adoptSecret')
  adopt({ host, label, value }: Ask<'config.adoptSecret'>): Promise<string> {
    return this.changes.make(async (change) => {
      const stored = (
        await change.tx.findBy(SecretRow, { hosts: ArrayContains([host]), team: IsNull() })
      ).find(
        ({ name, sealed }) => (this.sealer.open(sealed, secretOwner(name)) as SecretValue).value === value,
      );
      if (stored) return stored.name;
      const name = new SecretNames(await secretNamesIn(change.tx)).nameOf(
        host,
        label,
        because('import_secret.value', { name: label }),
      );
      await storeMoved(change, this.sealer, { name, value, host });
      return name;
    });
  }
}
