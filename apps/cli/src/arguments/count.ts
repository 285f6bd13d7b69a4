import { InvalidArgumentError } from '@commander-js/extra-typings';

export function parseCount(text: string): number {
  if (!/^\d{1,15}$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}
