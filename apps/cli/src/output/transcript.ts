import { PlainText } from '@termyard/screen/internal';

export async function* asPlainText(
  pages: AsyncIterable<Uint8Array>,
): AsyncGenerator<string, void, undefined> {
  const text = new PlainText();
  for await (const page of pages) yield text.push(page);
  const rest = text.end();
  if (rest !== '') yield `${rest}\n`;
}
