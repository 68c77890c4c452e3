export type Path = readonly (string | number)[];
export type Param = string | number | readonly string[];
export type Params = Readonly<Record<string, Param | undefined>>;

/**
 * Each code, with the names of the parameters that its words ask for. The tables of phrases declare themselves into
 * these two, so a code exists exactly when it has words, and the engine imports none of them.
 */
// biome-ignore lint/suspicious/noEmptyInterface: filled by augmentation
export interface SharedProblems {}
// biome-ignore lint/suspicious/noEmptyInterface: filled by augmentation
export interface GameProblems {}

type ParamNames = SharedProblems & GameProblems;
export type ProblemCode = keyof ParamNames;

/** The codes whose words ask for no parameters but these. */
export type CodeTaking<Name extends string = never> = {
  [C in ProblemCode]: ParamNames[C] extends Name ? C : never;
}[ProblemCode];

export type ProblemParams<C extends ProblemCode> = Params &
  Readonly<Record<ParamNames[C], Param | undefined>>;

export type ProblemDetails<C extends ProblemCode> = [ParamNames[C]] extends [never]
  ? [params?: Params, path?: Path]
  : [params: ProblemParams<C>, path?: Path];

/** Why something is refused, as data: the text layer words it in the reader's language. */
export interface Problem {
  readonly code: string;
  readonly params?: Params;
  /** The field at fault, from the root of what was read. */
  readonly path?: Path;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

export function problem<C extends ProblemCode>(code: C, ...[params, path]: ProblemDetails<C>): Problem {
  return { code, params, path };
}

export function isProblem(value: object): value is Problem {
  // Reading a missing key is much quicker than `in`, on objects of many shapes.
  const { code }: { readonly code?: unknown } = value;
  return code !== undefined;
}

/** The same problem, seen from further up the document. */
export function under(parent: Path, fault: Problem): Problem {
  return { ...fault, path: [...parent, ...(fault.path ?? [])] };
}

/** Bad input, as opposed to a fault of ours. Whatever was refused has changed nothing. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(({ code }) => code).join(', '));
  }
}

export function refuse<C extends ProblemCode>(code: C, ...details: ProblemDetails<C>): never {
  throw new InputError([problem(code, ...details)]);
}

/** Refuses if there is any fault. `parent` is where they are in the document. */
export function refuseFaults(faults: Problem | readonly Problem[] | null | undefined, parent?: Path): void {
  const all = [faults ?? []].flat();
  if (all.length > 0) throw new InputError(parent ? all.map((fault) => under(parent, fault)) : all);
}

/** What was asked for, unless a problem came in its place. */
export function orRefuse<T extends object>(result: T | Problem): T {
  if (isProblem(result)) throw new InputError([result]);
  return result;
}

/** The code of a refusal's first problem; undefined for any other error. */
export const refusalCode = (error: unknown): string | undefined =>
  error instanceof InputError ? error.problems[0]?.code : undefined;

type Tried<T> =
  | { readonly value: T; readonly problems?: undefined }
  | { readonly value?: undefined; readonly problems: readonly Problem[] };

/** What `read` gives, or else the problems for which it is refused. A fault of ours is still thrown. */
export function tried<T>(read: () => T): Tried<T> {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}

export const unlessRefused = <T>(read: () => T): T | undefined => tried(read).value;

/** Runs something that reads input, and rewrites the problems that it throws. */
export function withProblems<T>(
  rewrite: (problems: readonly Problem[]) => readonly Problem[],
  read: () => T,
): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(rewrite(error.problems)) : error;
  }
}

/** The same, one problem at a time. */
export const withEachProblem = <T>(rewrite: (fault: Problem) => Problem, read: () => T): T =>
  withProblems((problems) => problems.map(rewrite), read);

export const inFile = <T>(file: string | undefined, read: () => T): T =>
  withEachProblem((fault) => ({ file, ...fault }), read);

/** Reads a part of a document, whose problems are then placed from the document's root. */
export const inPart = <T>(path: Path, read: () => T): T =>
  withEachProblem((fault) => under(path, fault), read);
