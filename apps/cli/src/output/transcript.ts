import { FinalText, TextConverter } from '@termyard/screen/internal';

export async function* asPlainText(
  pages: AsyncIterable<Uint8Array>,
): AsyncGenerator<string, void, undefined> {
  const converter = new TextConverter();
  const text = new FinalText();
  for await (const page of pages) yield text.apply(converter.push(page));
  const rest = text.end(converter.end());
  if (rest !== '') yield rest.endsWith('\n') ? rest : `${rest}\n`;
}
