export type Path = readonly (string | number)[];
export type Params = Readonly<Record<string, string | number | readonly string[] | undefined>>;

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

export function problem(code: string, params?: Params, path?: Path): Problem {
  return { code, params, path };
}

export function isProblem(value: object): value is Problem {
  return (value as Problem).code !== undefined;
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

export function refuse(code: string, params?: Params, path?: Path): never {
  throw new InputError([problem(code, params, path)]);
}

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

export const inFile = <T>(file: string | undefined, read: () => T): T =>
  withProblems((problems) => problems.map((problem) => ({ file, ...problem })), read);
