import type { Field } from './fields.js';

/** A stored picture, by its hash. In a file that the terminal opens it may be a path. */
export const PICTURE: Field<string> & { readonly picture: true } = { kind: 'text', max: 1000, picture: true };

export const isPictureField = (field: Field): boolean => 'picture' in field;

/** SHA-256, in lower-case hexadecimal. */
export const isPictureHash = (text: string): boolean => /^[0-9a-f]{64}$/.test(text);

/** The pictures that a file carries with it, under `pictures`: each as base64, by its hash. */
export type Carried = Readonly<Record<string, string>>;
