import { type ArgumentMetadata, type Type, ValidationPipe } from '@nestjs/common';
import { inSlices } from '@wakil/background';
import {
  faultsOf,
  declaredFields,
  isShape,
  Problem,
  type Shape,
  toInstance,
  VALIDATOR_OPTIONS,
} from '@wakil/contracts';
import { validateSync, type ValidationError, type ValidatorOptions } from 'class-validator';

/** In a path or a query, numbers and flags arrive as text. */
function withTypes(shape: Shape, texts: object): object {
  const fields = declaredFields(shape);
  return Object.fromEntries(
    Object.entries<unknown>({ ...texts }).map(([name, given]) => {
      const { fromText } = fields.get(name) ?? {};
      return [name, fromText && typeof given === 'string' ? fromText(given) : given];
    }),
  );
}

/**
 * Nest's ValidationPipe, for a body, a path or a query that is typed as a shape. A visitor's arguments and an API's
 * JSON must pass as they are, with every digit and every member. So instances are not made by class-transformer,
 * which copies all values, and the pipe does not walk through them.
 */
export class ShapePipe extends ValidationPipe {
  constructor() {
    super({
      ...VALIDATOR_OPTIONS,
      transform: true,
      validationError: { target: true },
      transformerPackage: {
        plainToInstance: <T>(_: Type<T>, instance: unknown) => instance as T,
        classToPlain: (instance: object) => instance,
      },
      exceptionFactory: (errors) => Problem.of('invalid_request', faultsOf(errors)),
    });
  }

  override async transform(value: unknown, metadata: ArgumentMetadata): Promise<unknown> {
    const { type, metatype } = metadata;
    if (type === 'custom') return value;
    if (!isShape(metatype))
      throw new Error(`A route's ${type} must be typed as a shape from @wakil/contracts`);
    // No body is an empty one, but `null` is refused.
    const input = type !== 'body' ? withTypes(metatype, value as object) : value === undefined ? {} : value;
    return super.transform(await inSlices(toInstance(metatype, input)), metadata);
  }

  /** No rule is asynchronous, and this costs less. */
  protected override validate(instance: object, options?: ValidatorOptions): ValidationError[] {
    return validateSync(instance, options);
  }

  protected override stripProtoKeys(): void {
    // Only declared fields are copied to an instance, and an argument may well be named "constructor".
  }

  protected override closeArrayGaps(): void {
    // JSON has no gaps in its lists.
  }

  /** JSON has no binary values. */
  protected override findNestedBinaryValues(): ValidationError[] {
    return [];
  }
}
