import * as z from 'zod';
import { MOST_BYTES } from '../terminals/cut.js';

/** Hosts give up on a request after 60 s. */
export const MAX_WAIT_MS = 50_000;
/** Less than this leaves no room for a line at each end. */
const LEAST_BYTES = 100;

export const terminalInput = z
  .string()
  .optional()
  .describe('A name such as "dev". Omit it for your default terminal.');

export const patternInput = z
  .string()
  .optional()
  .describe(
    'Return once the output matches this JavaScript regular expression, such as "listening on|error".',
  );

export const maxBytesInput = z
  .number()
  .min(1)
  .optional()
  .describe('The most output to return.')
  .transform((bytes) => bytes && Math.min(Math.max(Math.floor(bytes), LEAST_BYTES), MOST_BYTES));

export function waitInput(defaultMs: number): z.ZodType<number, number | undefined> {
  return z
    .number()
    .min(0)
    .optional()
    .describe(
      `How long to wait, in ms: ${defaultMs} by default, ${MAX_WAIT_MS} at most. The command goes on afterwards.`,
    )
    .transform((waitMs = defaultMs) => Math.min(waitMs, MAX_WAIT_MS));
}
