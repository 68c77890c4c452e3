import { InputError, type Problem } from '../schema/problem.js';

/** The problems that something is refused with. Anything else that it does, success included, fails the test. */
export async function refusalProblems(read: () => unknown): Promise<readonly Problem[]> {
  try {
    await read();
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
  throw new Error('It was accepted');
}

export const refusalCodes = async (read: () => unknown) =>
  (await refusalProblems(read)).map(({ code }) => code);
