/** What the page calls the machine that serves it. No host may have this name. */
export const LOCAL = 'local';

/**
 * The machine whose terminals this page shows. It never changes: another machine is another load of the page, so that
 * nothing that was meant for one, such as a key or a question, can reach another's terminal of the same name.
 */
export const shownMachine = new URLSearchParams(location.search).get('machine')?.toLowerCase() || LOCAL;
export const isFar = shownMachine !== LOCAL;

/** The storage key for something that each machine has its own of. */
export function ofMachine(key: string): string {
  return isFar ? `${key}@${shownMachine}` : key;
}

/** A name from any machine but the page's own says where it is. */
export function onMachine(name: string, machine = shownMachine): string {
  return machine === LOCAL && !isFar ? name : `${machine}: ${name}`;
}
