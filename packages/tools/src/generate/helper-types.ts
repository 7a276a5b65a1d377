// The types that a generated module's own are built from.

import { OTHER_FIELDS } from "./type-text.ts";

const VALUE = `/** Anything but null and undefined. */
type $Value = string | number | boolean | bigint | object;`;

const EMPTY = `/** It fails a test, so what the template reads under that test is not needed. */
type $Empty = false | 0 | "" | readonly never[] | Record<string, never>;`;

const DICT = `/** An object that is no list. */
type $Dict = { readonly [Symbol.iterator]?: never; ${OTHER_FIELDS} };`;

const MEDIA = `/** A URL, bytes, or either with its type. There, \`data\` may be base64 too. */
type $Media =
  | string
  | URL
  | Uint8Array
  | ArrayBuffer
  | { data: string | URL | Uint8Array | ArrayBuffer; mediaType?: string | null | undefined; ${OTHER_FIELDS} };`;

// These are overloads, since a conditional type alone would refuse a caller's type parameter. The exact ones come last, so
// that errors and `Parameters` speak of the arguments' own type.
const LENIENT = `/** Admits a value whose type leaves open whether it has what the template reads, such as \`object\` or \`unknown[]\`. */
export interface LenientPrompt<Values, Inferred, Options, Output> {
  render<const Given>(values: $Admitted<Given, Values, Inferred>, options?: Options): string;
  assemble<const Given>(values: $Admitted<Given, Values, Inferred>, options?: Options): Assembly;
  request<const Given>(values: $Admitted<Given, Values, Inferred>, options?: Options): ModelRequest<Output>;
}

type $Admitted<Given, Values, Inferred> = [Given] extends [never]
  ? Given
  : { [Key in keyof Values]: Values[Key] | (Key extends Inferred & keyof Given ? $IfFits<NonNullable<Given[Key]>, Values[Key]> : never) };
type $IfFits<Given, Wanted> = $MayFit<Given, Wanted> extends true ? Given : never;
type $MayFit<Given, Wanted> = unknown extends Given
  ? true
  : [Given] extends [Wanted]
    ? true
    : true extends $SomeFits<Exclude<Given, null | undefined | false>, Exclude<Wanted, Record<string, never>>>
      ? true
      : false;
type $SomeFits<Given, Wanted> = Given extends Wanted
  ? true
  : Given extends object
    ? Wanted extends object
      ? [keyof Given] extends [never]
        ? string extends Given ? false : true
        : Given extends readonly unknown[] ? $ItemsFit<Given, Wanted> : $FieldsFit<Given, Wanted>
      : false
    : false;
type $ItemsFit<Given extends readonly unknown[], Wanted> = Wanted extends readonly (infer Item)[]
  ? { [Index in keyof Given]: $MayFit<Given[Index], Item> } extends readonly true[] ? true : false
  : false;
type $FieldsFit<Given, Wanted> = Wanted extends readonly unknown[]
  ? false
  : {
      [Key in keyof Wanted as string extends Key ? never : Key]-?: Key extends keyof Given
        ? $MayFit<Given[Key], Wanted[Key]>
        : {} extends Pick<Wanted, Key> ? true : false;
    } extends Record<string, true> ? true : false;`;

const HELPERS = { $Value: VALUE, $Empty: EMPTY, $Dict: DICT, $Media: MEDIA, LenientPrompt: LENIENT };

/** Only those that the types name: an unused one is an error under `noUnusedLocals`. Comments, texts and keys name none. */
export function helpersFor(types: string): string[] {
  const names = new Set(types.replace(/\/\*\*.*?\*\/|"(?:[^"\\]|\\.)*"|[\w$]+\??:/g, "").match(/[\w$]+/g));
  return Object.entries(HELPERS).flatMap(([name, declaration]) => (names.has(name) ? declaration : []));
}
