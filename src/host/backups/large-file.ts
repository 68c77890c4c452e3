/** A file that need not fit in memory. A read that goes past its end gives what there is. */
export interface LargeFile {
  readonly size: number;
  read(start: number, end: number): Promise<Uint8Array>;
}

export const largeFileOf = (blob: Blob): LargeFile => ({
  size: blob.size,
  read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer()),
});

/** It asks for each chunk only when its reader wants it. */
export const streamOf = (chunks: AsyncIterator<Uint8Array>) =>
  new ReadableStream<Uint8Array>({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });

/** By way of a stream, so that a browser can keep a large one on the disk. */
export async function blobOf(chunks: AsyncGenerator<Uint8Array>): Promise<Blob> {
  let failure: unknown;
  async function* noting() {
    try {
      yield* chunks;
    } catch (error) {
      // A `Response` would hide it behind an error of its own.
      failure = error;
    }
  }
  const blob = await new Response(streamOf(noting())).blob();
  if (failure) throw failure;
  return blob;
}
