import type { Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { MOST_MAP_BYTES, MOST_MAP_MEGABYTES } from '../../formats/maps/picture.js';
import type { Host } from '../../host/host.js';
import { refuse } from '../../schema/problem.js';
import type { Env } from './app.js';

const limited = bodyLimit({
  maxSize: MOST_MAP_BYTES,
  onError: () => refuse('picture-too-large', { max: MOST_MAP_MEGABYTES }),
});

const bytesIn = async (c: Context) => new Uint8Array(await c.req.arrayBuffer());

/** The one that a seat's token opens too. */
export function addPictureReading(app: Hono<Env>, host: Host): void {
  app.get('/api/pictures/:hash', async (c) => {
    const wanted = c.req.query('size') ?? 'original';
    const { bytes, mediaType, size } = await host.picture(c.get('viewer'), c.req.param('hash'), wanted);
    // A stand-in is not kept, since the size that was asked for may be made later.
    if (size === wanted) c.header('Cache-Control', 'private, max-age=31536000, immutable');
    c.header('Vary', 'Authorization');
    return c.body(bytes, 200, { 'Content-Type': mediaType });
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
