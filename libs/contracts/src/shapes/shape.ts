export type Shape<T extends object = object> = (new () => T) & {
  /** Fields that replies add. They are dropped on the way in, so that a reply can be sent back as it is. */
  readonly reported?: readonly string[];
  /** Unknown fields are dropped, and not refused, where another standard says so. */
  readonly ignoresUnknown?: boolean;
  /** A route takes it with texts and lists in its parts still empty. `readShape` refuses those. */
  readonly mayBeUnfinished?: boolean;
};

/** How a field's value is taken from a request. */
export interface FieldReading {
  shape?: () => Shape;
  variants?: Map<string, Shape>;
  /** The value is an object, each of whose members has `shape`. */
  isMap?: boolean;
  /** Reads the value from a query string. */
  fromText?: (text: string) => unknown;
  /** Elsewhere null means absent, as an empty YAML value does. */
  keepsNull?: boolean;
}

export interface DeclaredField extends FieldReading {
  /** The JSON Schema of the value, or of one item of a list. */
  schema: object;
  optional: boolean;
  description?: string;
  list?: { min: number; max: number };
}

const declared = new Map<Shape, Map<string, DeclaredField>>();

export function registerField(shape: Shape, name: string, field: DeclaredField): void {
  const fields = declared.get(shape) ?? new Map(declared.get(Object.getPrototypeOf(shape) as Shape));
  // class-validator would mix the rules of the two declarations.
  if (fields.has(name))
    throw new Error(`${shape.name} declares ${name} again. Leave it out of the base class.`);
  declared.set(shape, fields.set(name, field));
}

export const isShape = (value: unknown): value is Shape => declared.has(value as Shape);

export const declaredFields = (shape: Shape): Map<string, DeclaredField> =>
  declared.get(shape) ?? new Map<string, never>();

export const allShapes = (): Shape[] => [...declared.keys()];
