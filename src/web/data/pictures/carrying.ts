/** Pictures in and out of the YAML files that the page downloads and opens. */
import { carriedFor, picturesIn, picturesYaml } from '../../../formats/index.js';
import { checkCarried } from '../../../host/index.js';
import type { Carried } from '../../../schema/index.js';
import { client } from '../client.js';
import { problemsOf } from '../problems.js';

async function originalOf(hash: string): Promise<Uint8Array | undefined> {
  try {
    return new Uint8Array(await (await client.readPicture(hash, 'original')).arrayBuffer());
  } catch (error) {
    if (problemsOf(error)[0]?.code === 'not-found') return undefined;
    throw error;
  }
}

/** The `yaml` of a file, followed by the pictures that the file shows. */
export const withPictures = async (yaml: string, file: object): Promise<string> =>
  yaml + picturesYaml((await carriedFor(picturesIn(file), originalOf)).pictures);

export async function keepCarried(carried: Carried | undefined): Promise<void> {
  for (const [, bytes] of await checkCarried(carried))
    await client.addPicture(new Blob([new Uint8Array(bytes)]));
}
