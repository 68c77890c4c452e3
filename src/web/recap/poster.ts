/** The picture to post. It is drawn from the players' map and recap, and is dark whatever the page's theme. */
import { clamp } from '../../collections/numbers.js';
import { type CastMember, describeRecap, describeResult, type Recap } from '../../host/index.js';
import type { Speaker } from '../../text/index.js';
import { client } from '../data/client.js';
import { decoded } from '../data/pictures/sizes.js';
import { drawPlayersMap } from '../fight/picture/map-picture.js';
import { canvasOf } from '../fight/picture/rasterising.js';
import { fetchOutline } from '../ui/icons/outlines.js';
import { shortened, teamsIn } from './RecapCard.js';

type Pen = CanvasRenderingContext2D;
type Box = readonly [left: number, top: number, width: number, height: number];

const [WIDTH, HEIGHT, MARGIN] = [1600, 1000, 56];
const [GROUND, RAISED, INK, MUTED, BRASS] = ['#0f1218', '#212735', '#ece8df', '#a5adbf', '#e3b04b'];
const TEAMS = ['#62b6ff', '#ff8069', '#72d08c', '#c79bff', '#f0cf5a', '#5fd6d0'];
const [DISPLAY, PLAIN] = ['700 1px Cinzel, Georgia, serif', '500 1px Figtree, sans-serif'];
/** The map or the cast on the left, and the recap on the right. */
const [TOP, LEFT_WIDTH, RIGHT] = [232, 820, 930];
const BODY = HEIGHT - TOP - MARGIN;
const STRIP = 150;
const LEADING = 1.22;

/** A word that is wider than a line is broken anywhere. */
function linesOf(pen: Pen, text: string, width: number): string[] {
  const fits = (line: string) => pen.measureText(line.trimEnd()).width <= width;
  const lines = [''];
  for (const piece of text.split(/(?<=\s)/).flatMap((word) => (fits(word) ? word : [...word]))) {
    const longer = `${lines.at(-1)}${piece}`;
    if (fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

/** At the largest size, up to that one, at which it fits in its box. */
function write(
  pen: Pen,
  text: string,
  [left, top, width, height]: Box,
  font: string,
  size: number,
  colour: string,
) {
  pen.font = font.replace('1px', `${size}px`);
  const lines = linesOf(pen, text, width);
  if (lines.length * size * LEADING > height && size > 9)
    return write(pen, text, [left, top, width, height], font, size - 1, colour);
  pen.fillStyle = colour;
  const x = pen.textAlign === 'center' ? left + width / 2 : left;
  for (const [at, line] of lines.entries())
    pen.fillText(line.trimEnd(), x, top + size * (0.95 + at * LEADING));
}

/** Frames a picture, which covers the box or, with `Math.min`, fits in it whole. */
function frame(
  pen: Pen,
  box: Box,
  colour: string,
  picture?: ImageBitmap | HTMLCanvasElement,
  fit = Math.max,
) {
  const [left, top, width, height] = box;
  const outline = new Path2D();
  outline.roundRect(...box, Math.min(18, width / 5));
  pen.save();
  pen.fillStyle = RAISED;
  pen.fill(outline);
  pen.clip(outline);
  if (picture) {
    const scale = fit(width / picture.width, height / picture.height);
    const [w, h] = [picture.width * scale, picture.height * scale];
    // Where it does not reach, the colour of its corner goes on.
    if (fit === Math.min) pen.drawImage(picture, 3, 3, 1, 1, ...box);
    pen.drawImage(picture, left + (width - w) / 2, top + (height - h) / 2, w, h);
  }
  pen.restore();
  Object.assign(pen, { strokeStyle: colour, lineWidth: 3 }).stroke(outline);
}

/** Its portrait, or else its icon, or else its initial. */
async function drawFace(pen: Pen, recap: Recap, one: CastMember, left: number, top: number, side: number) {
  const colour = TEAMS[teamsIn(recap).indexOf(one.team) % TEAMS.length] ?? INK;
  const [picture, icon] = await Promise.all([
    one.portrait ? client.readPicture(one.portrait, 'phone').then(decoded, () => undefined) : undefined,
    fetchOutline(one.icon ?? '').catch(() => undefined),
  ]);
  frame(pen, [left, top, side, side], colour, picture);
  if (picture) return;
  pen.save();
  pen.translate(left + 0.1 * side, top + 0.1 * side);
  pen.scale((0.8 * side) / 512, (0.8 * side) / 512);
  Object.assign(pen, { fillStyle: colour, textAlign: 'center', font: DISPLAY.replace('1px', '400px') });
  if (icon) pen.fill(new Path2D(icon));
  else pen.fillText([...one.name][0]?.toUpperCase() ?? '', 256, 390);
  pen.restore();
}

/** As many as fit, the heroes first. Those who ended down are faded. */
async function drawCast(pen: Pen, recap: Recap, [left, top, width, height]: Box, rows: number) {
  const all = recap.cast.toSorted((a, b) => Number(!a.deeds) - Number(!b.deeds));
  const columns = clamp(Math.ceil(rows > 1 ? Math.sqrt(all.length) : all.length), 2, 7);
  const cast = all.slice(0, rows * columns);
  const used = Math.ceil(cast.length / columns);
  const [across, down] = [width / columns, Math.min(height / used, width / columns)];
  const side = Math.min(across - 24, down * 0.66);
  for (const [at, one] of cast.entries()) {
    const [x, y] = [
      left + (at % columns) * across,
      top + (height - used * down) / 2 + Math.floor(at / columns) * down,
    ];
    pen.globalAlpha = one.isDown ? 0.4 : 1;
    await drawFace(pen, recap, one, x + (across - side) / 2, y, side);
    Object.assign(pen, { globalAlpha: 1, textAlign: 'center' });
    const under: Box = [x + 4, y + side + 6, across - 8, down - side - 10];
    write(
      pen,
      shortened(one.name),
      under,
      PLAIN,
      Math.min(28, Math.round(side / 4.5)),
      one.isDown ? MUTED : INK,
    );
    pen.textAlign = 'left';
  }
}

/** With no `fight`, as for one that has been deleted, it has no map. */
export async function drawPoster(speaker: Speaker, recap: Recap, fight?: string): Promise<HTMLCanvasElement> {
  await Promise.all([DISPLAY, PLAIN].map((font) => document.fonts.load(font).catch(() => {})));
  // Open ground would show only the survivors on a bare grid.
  const hasMap = fight && (await client.readPlayersMap({ id: fight })).view.state.map;
  const map = hasMap ? (await drawPlayersMap(fight)).canvas : undefined;
  const { canvas, context: pen } = canvasOf(WIDTH, HEIGHT);
  const glow = pen.createRadialGradient(WIDTH / 4, 0, 0, WIDTH / 4, 0, WIDTH);
  glow.addColorStop(0, '#2b2a2c');
  glow.addColorStop(0.6, GROUND);
  Object.assign(pen, { fillStyle: glow, imageSmoothingQuality: 'high' }).fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { strokeStyle: `${BRASS}66`, lineWidth: 2 }).strokeRect(18, 18, WIDTH - 36, HEIGHT - 36);
  const inner = WIDTH - 2 * MARGIN;
  write(pen, `Asalto · ${speaker.title(recap.ruleset)}`, [MARGIN, 40, inner, 30], PLAIN, 22, MUTED);
  write(pen, recap.name || speaker.say(['Combate', 'Fight']), [MARGIN, 70, inner, 90], DISPLAY, 72, BRASS);
  write(pen, describeResult(speaker, recap), [MARGIN, 162, inner, 48], PLAIN, 36, INK);

  if (map) {
    frame(pen, [MARGIN, TOP, LEFT_WIDTH, BODY - STRIP - 20], `${BRASS}99`, map, Math.min);
    await drawCast(pen, recap, [MARGIN, TOP + BODY - STRIP, LEFT_WIDTH, STRIP], 1);
  } else await drawCast(pen, recap, [MARGIN, TOP, LEFT_WIDTH, BODY], 5);

  const highlights = describeRecap(speaker, recap, shortened);
  const each = BODY / Math.max(4, highlights.length);
  const [left, width] = [RIGHT + 112, WIDTH - MARGIN - RIGHT - 112];
  for (const [at, { title, text, who }] of highlights.entries()) {
    const top = TOP + at * each;
    if (who) await drawFace(pen, recap, who, RIGHT, top, 92);
    write(pen, title, [left, top - 4, width, 40], DISPLAY, 28, BRASS);
    write(pen, text, [left, top + 34, width, each - 50], PLAIN, 26, INK);
  }
  return canvas;
}
