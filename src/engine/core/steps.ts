/** A long job, written once: it yields wherever it can rest. A table rests there, and the library does not. */
export type Steps<Result = void> = Generator<void, Result, void>;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
