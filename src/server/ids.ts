import { createHash, randomBytes } from 'node:crypto';

export const newId = (): string => randomBytes(6).toString('hex');

export const newToken = (): string => randomBytes(18).toString('hex');

export const digest = (text: string): string => createHash('sha256').update(text).digest('hex');
