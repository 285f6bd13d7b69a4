import * as v from 'valibot';
import { ACCESS_PATH, REVOKED, type Admission } from '../../contract.js';
import { load, save } from '../state/storage.js';
import { report } from '../state/toast.svelte.js';

export type Refusal = 'unknown' | 'revoked';

/**
 * The token lives in this tab's own storage. A cookie would be sent to every other server on this
 * host, whatever its port, and shared storage would let a watch link's tab type.
 */
let token = load('sessionStorage', 'token', v.string());
/** The token that the tab had before a link was opened in it, until the broker has judged the new one. */
let earlier: string | undefined;

function keep(value: string): void {
  token = value;
  save('sessionStorage', 'token', value);
}

/** Takes the token from one of the broker's links. Says whether there was one. */
export function adoptLink(link: string): boolean {
  const found = /#token=([\w-]+)/.exec(link)?.[1];
  if (!found) return false;
  if (found !== token) earlier ??= token;
  keep(found);
  return true;
}

export function adoptAddressBar(): boolean {
  const adopted = adoptLink(location.href);
  if (adopted) history.replaceState(null, '', location.pathname + location.search);
  return adopted;
}

/** Rejects when the broker cannot be reached. */
export async function requestAccess(signal: AbortSignal): Promise<Admission | Refusal> {
  let answer = await ask(token, signal);
  // The tab may hold the owner's only copy of the token, so a lesser link does not replace that.
  const own = earlier && !givesControl(answer) ? await ask(earlier, signal) : undefined;
  if (own && givesControl(own)) {
    const fault =
      typeof answer === 'object'
        ? 'is watch-only'
        : answer === 'revoked'
          ? 'has been revoked'
          : 'is not valid';
    report(`That link ${fault}. This tab keeps its own, and can still type.`);
    answer = own;
  }
  earlier = undefined;
  if (typeof answer === 'object') keep(answer.token);
  return answer;
}

function givesControl(answer: Admission | Refusal): boolean {
  return typeof answer === 'object' && answer.role === 'control';
}

async function ask(offered: string | undefined, signal: AbortSignal): Promise<Admission | Refusal> {
  if (!offered) return 'unknown';
  const headers = { Authorization: `Bearer ${offered}` };
  const response = await fetch(ACCESS_PATH, { method: 'POST', headers, signal });
  if (response.status === 401) return (await response.text()).trim() === REVOKED ? 'revoked' : 'unknown';
  if (!response.ok) throw new Error(`The broker answered with status ${response.status}.`);
  return (await response.json()) as Admission;
}
