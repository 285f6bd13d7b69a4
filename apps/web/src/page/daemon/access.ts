import * as v from 'valibot';
import { ACCESS_PATH, type Admission } from '../../contract.js';
import { load, save } from '../state/storage.js';

/**
 * The token lives in this tab's own storage. A cookie would be sent to every other server on this
 * host, whatever its port, and shared storage would let a watch link's tab type.
 */
let token = load('sessionStorage', 'token', v.string());

function keep(value: string): void {
  token = value;
  save('sessionStorage', 'token', value);
}

/** Takes the token from one of the broker's links. Says whether there was one. */
export function adoptLink(link: string): boolean {
  const found = /#token=([\w-]+)/.exec(link)?.[1];
  if (found) keep(found);
  return found !== undefined;
}

export function adoptAddressBar(): boolean {
  const adopted = adoptLink(location.href);
  if (adopted) history.replaceState(null, '', location.pathname);
  return adopted;
}

/** Undefined when the broker refuses the token. Rejects when the broker cannot be reached. */
export async function requestAccess(signal: AbortSignal): Promise<Admission | undefined> {
  if (!token) return undefined;
  const response = await fetch(ACCESS_PATH, {
    method: 'POST',
    headers: { Authorization: `Bearer ${token}` },
    signal,
  });
  if (response.status === 401) return undefined;
  if (!response.ok) throw new Error(`The broker answered with status ${response.status}.`);
  const access = (await response.json()) as Admission;
  keep(access.token);
  return access;
}
