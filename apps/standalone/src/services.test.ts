import { MODULE_METADATA, PATH_METADATA } from '@nestjs/common/constants';
import { ownerOfPath } from '@wakil/contracts';
import { posix } from 'node:path';
import { services } from './services';

/** Of a module and of all that it imports. A dynamic module adds to what its class declares. */
function controllersOf(module): any[] {
  const listed = (key: string) => [
    ...(Reflect.getMetadata(key, module.module ?? module) ?? []),
    ...(module[key] ?? []),
  ];
  return [...listed(MODULE_METADATA.CONTROLLERS), ...listed(MODULE_METADATA.IMPORTS).flatMap(controllersOf)];
}

const pathsOf = (controller): string[] =>
  Object.values(Object.getOwnPropertyDescriptors(controller.prototype))
    .filter(({ value }) => value && value !== controller && Reflect.hasMetadata(PATH_METADATA, value))
    .map(({ value }) =>
      posix.join('/', ...[controller, value].map((it) => Reflect.getMetadata(PATH_METADATA, it))),
    );

it.each(services)('$name has routes only under its own prefixes', ({ name, module }) => {
  const paths = controllersOf(module).flatMap(pathsOf);
  expect(paths).not.toEqual([]);
  expect(paths.filter((path) => ownerOfPath(path) !== name)).toEqual([]);
});
