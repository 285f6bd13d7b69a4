/** An id as a person would type it. */
export function shortId(id: string): string {
  return id.replace(/^default::(?!.*::)/s, '');
}
