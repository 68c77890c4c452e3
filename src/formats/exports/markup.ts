/** How a chat or a forum writes emphasis, and how users' text is kept from being read as any. */
export interface Markup {
  readonly extension: string;
  /** The most characters in one message. */
  readonly limit: number;
  plain(text: string): string;
  bold(marked: string): string;
  italic(marked: string): string;
  item(marked: string): string;
}

/** Shows as nothing, yet breaks up a tag or a mention. */
const INVISIBLE = '\u200b';

/** The eyes of what a forum would draw as a face: the end of "(1d8)", or ":D". */
const SMILEY = /[8B](?=-?\))|[:;](?=-?[()|?*/DPpOoxX])/g;

const oneLine = (text: string) => text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();

/** Forums agree on no way to escape a bracket. */
const withoutTags = (text: string) => oneLine(text).replace(/[[<@]/g, `$&${INVISIBLE}`);

export const MARKUPS = {
  plain: {
    extension: 'txt',
    limit: Number.POSITIVE_INFINITY,
    plain: withoutTags,
    bold: (marked) => marked,
    italic: (marked) => marked,
    item: (marked) => `• ${marked}`,
  },
  markdown: {
    extension: 'md',
    // Discord's.
    limit: 2000,
    plain: (text) =>
      oneLine(text)
        .replace(/[\\*_~`|[\]<>#]|&(?=#?\w+;)|^[-+](?= )|(?<=^\d+)[.)](?= )/g, '\\$&')
        .replaceAll('@', `@${INVISIBLE}`),
    bold: (marked) => `**${marked}**`,
    italic: (marked) => `*${marked}*`,
    item: (marked) => `- ${marked}`,
  },
  bbcode: {
    extension: 'txt',
    limit: Number.POSITIVE_INFINITY,
    plain: (text) => withoutTags(text).replace(SMILEY, `$&${INVISIBLE}`),
    bold: (marked) => `[b]${marked}[/b]`,
    italic: (marked) => `[i]${marked}[/i]`,
    item: (marked) => `• ${marked}`,
  },
} satisfies Record<string, Markup>;

export type MarkupId = keyof typeof MARKUPS;

/** A line too long for a message, cut between characters and never between a backslash and what it guards. */
function pieces(line: string, limit: number): string[] {
  if (line.length <= limit) return [line];
  const cut = [''];
  for (const [unit] of line.matchAll(/\\?./gsu)) {
    const last = cut.length - 1;
    if (`${cut[last]}${unit}`.length > limit) cut.push(unit);
    else cut[last] += unit;
  }
  return cut;
}

/** Paragraphs as messages within the limit. A paragraph is split only if it does not fit a message alone. */
export function messagesOf(paragraphs: readonly (readonly string[])[], limit: number): string[] {
  const messages: string[] = [];
  const add = (text: string, joint: string) => {
    const last = messages.at(-1);
    if (last !== undefined && last.length + joint.length + text.length <= limit)
      messages[messages.length - 1] += joint + text;
    else messages.push(text);
  };
  for (const lines of paragraphs) {
    const whole = lines.join('\n');
    if (whole.length <= limit) add(whole, '\n\n');
    else
      for (const [at, piece] of lines.flatMap((line) => pieces(line, limit)).entries())
        add(piece, at === 0 ? '\n\n' : '\n');
  }
  return messages;
}
