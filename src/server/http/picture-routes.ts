import type { Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { MOST_MAP_BYTES, MOST_MAP_MEGABYTES } from '../../formats/pictures/picture.js';
import type { Host } from '../../host/host.js';
import { pacer } from '../../host/pacing.js';
import { isPictureHash } from '../../schema/pictures.js';
import { refuse } from '../../schema/problem.js';
import type { Env } from './app.js';

const limited = bodyLimit({
  maxSize: MOST_MAP_BYTES,
  onError: () => refuse('picture-too-large', { max: MOST_MAP_MEGABYTES }),
});

const bytesIn = async (c: Context) => new Uint8Array(await c.req.arrayBuffer());

const PIECE_BYTES = 256 * 1024;

/** A piece at a time, so that other tables get their turn, and with no copy of the whole for each reader. */
function streamOf(bytes: Uint8Array): ReadableStream<Uint8Array> {
  const rest = pacer();
  let sent = 0;
  return new ReadableStream({
    async pull(stream) {
      await rest();
      stream.enqueue(bytes.subarray(sent, sent + PIECE_BYTES));
      sent += PIECE_BYTES;
      if (sent >= bytes.length) stream.close();
    },
  });
}

/** The one that a seat's token opens too. */
export function addPictureReading(app: Hono<Env>, host: Host): void {
  app.get('/api/pictures/:hash', async (c) => {
    const wanted = c.req.query('size') ?? 'original';
    const hash = c.req.param('hash');
    const { bytes, mediaType, size } = await host.picture(c.get('viewer'), hash, wanted);
    // A stand-in is not kept, since the size that was asked for may be made later; nor are tiles, which have no hash.
    if (size === wanted && isPictureHash(hash))
      c.header('Cache-Control', 'private, max-age=31536000, immutable');
    c.header('Vary', 'Authorization');
    return c.body(streamOf(bytes), 200, {
      'Content-Type': mediaType,
      'Content-Length': String(bytes.length),
    });
  });
}

export function addPictureWriting(app: Hono<Env>, { pictures }: Host): void {
  app.post('/api/pictures', limited, async (c) => c.json({ hash: await pictures.add(await bytesIn(c)) }));
  app.get('/api/pictures/:hash/sizes', async (c) => c.json(await pictures.sizesOf(c.req.param('hash'))));
  app.put('/api/pictures/:hash/sizes/:size', limited, async (c) => {
    const { hash, size } = c.req.param();
    await pictures.addSize(hash, size, await bytesIn(c));
    return c.json({ hash });
  });
}
