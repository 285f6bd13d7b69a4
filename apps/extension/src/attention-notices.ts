import { deferred } from '@termyard/core/internal';
import { byAttention, type Attention, type SessionInfo } from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import { withoutLinks } from './plain-text.js';
import type { Services } from './services.js';
import { describeAttention, nameOf } from './tree/describe.js';

/** VS Code shows no more at once. The next in line follows when one ends, and the view has them all. */
const MAX_NOTICES = 3;
const LINK_COMMAND = 'termyard.answerNotice';
const ACTIONS = { Show: 'termyard.attach', 'Take Control': 'termyard.takeControl' };
/** VS Code takes a string here for the button's label. One that did not would label it Cancel. */
const DISMISS_BUTTON = 'Dismiss' as unknown as true;

type Needy = SessionInfo & { attention: Attention };

interface Notice {
  serial: number;
  session: Needy;
  say(message: string): void;
  close(): void;
}

/**
 * A notice for each session that needs someone, for just as long as it does. An extension can take back no notification
 * but a progress report, which has links in the place of buttons.
 */
export class AttentionNotices implements vscode.Disposable {
  readonly #services: Services;
  readonly #shown = new Map<string, Notice>();
  /** By session, the `since` of the attention that the person has dismissed or acted on. */
  readonly #dismissed = new Map<string, number>();
  readonly #openedAt = Date.now();
  readonly #subscriptions: vscode.Disposable;
  #serial = 0;

  constructor(services: Services) {
    this.#services = services;
    this.#subscriptions = vscode.Disposable.from(
      services.link.onDidChange((id) => {
        if (!services.link.sessions.has(id)) this.#dismissed.delete(id);
        this.#update();
      }),
      services.tabs.onDidChange(() => this.#update()),
      vscode.commands.registerCommand(LINK_COMMAND, (serial: number, action: keyof typeof ACTIONS) => {
        const notice = [...this.#shown.values()].find((each) => each.serial === serial);
        if (!notice) return;
        this.#dismiss(notice.session);
        return vscode.commands.executeCommand(ACTIONS[action], notice.session.id);
      }),
    );
  }

  dispose(): void {
    this.#subscriptions.dispose();
    for (const notice of this.#shown.values()) notice.close();
  }

  #update(): void {
    const due = [...this.#services.link.sessions.values()]
      .filter((session) => this.#isDue(session))
      .sort(byAttention)
      .slice(0, MAX_NOTICES);
    for (const [id, notice] of this.#shown) {
      const { since } = notice.session.attention;
      if (due.some((session) => session.id === id && session.attention.since === since)) continue;
      notice.close();
      this.#shown.delete(id);
    }
    for (const session of due) {
      const notice = this.#shown.get(session.id) ?? this.#open(session);
      // A prompt can change while it waits, and so can who holds the terminal.
      notice.say(this.#message(session, notice.serial));
    }
  }

  #isDue(session: SessionInfo): session is Needy {
    const { link, tabs } = this.#services;
    const { id, attention } = session;
    if (!attention || attention.quiet || this.#dismissed.get(id) === attention.since) return false;
    const isInFront = tabs.activeId === id;
    // Whoever has the tab in front can see the question, and needs help only if they may not answer it.
    if (awaitsAnswer(attention)) return !isInFront || link.controlOf(session) === 'held';
    return attention.since >= this.#openedAt && !(isInFront && attention.text === '');
  }

  #message(session: Needy, serial: number): string {
    const { link } = this.#services;
    const isHeld = awaitsAnswer(session.attention) && link.controlOf(session) === 'held';
    const links = (isHeld ? ['Show', 'Take Control'] : ['Show']).map(
      (action) =>
        `[${action}](command:${LINK_COMMAND}?${encodeURIComponent(JSON.stringify([serial, action]))})`,
    );
    const text = `${nameOf(session, link.sessions.values())} ${describeAttention(session.attention)}`;
    return `${withoutLinks(text)} — ${links.join(' · ')}`;
  }

  #open(session: Needy): Notice {
    const { promise, resolve } = deferred();
    const notice: Notice = { serial: ++this.#serial, session, say: () => undefined, close: resolve };
    this.#shown.set(session.id, notice);
    const options = { location: vscode.ProgressLocation.Notification, cancellable: DISMISS_BUTTON };
    // VS Code calls this function at once.
    void vscode.window.withProgress(options, (progress, cancellation) => {
      let said: string | undefined;
      notice.say = (message) => {
        // A full bar stands still.
        if (message !== said) progress.report({ message, increment: said === undefined ? 100 : 0 });
        said = message;
      };
      cancellation.onCancellationRequested(() => this.#dismiss(session));
      return promise;
    });
    return notice;
  }

  #dismiss({ id, attention }: Needy): void {
    this.#dismissed.set(id, attention.since);
    this.#update();
  }
}

function awaitsAnswer({ reason }: Attention): boolean {
  return reason === 'question' || reason === 'secret' || reason === 'approval';
}
