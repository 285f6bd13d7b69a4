import '@fontsource-variable/inter';
import '@fontsource-variable/jetbrains-mono';
import '@xterm/xterm/css/xterm.css';
import './styles/theme.css';
import './styles/base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { adoptAddressBar } from './daemon/access.js';
import { link } from './daemon/link.svelte.js';
import { resume } from './daemon/resume.js';
import { others, takeWanted } from './machines/others.svelte.js';
import { startWorkspaceTerminal } from './state/actions.js';
import { updateNotifications } from './state/alerts.js';
import { noticeLostControl } from './state/control.js';
import { ignoreSecondClicks } from './state/double-click.js';
import { layout } from './state/layout.svelte.js';
import { FONT } from './terminal/emulator.js';

adoptAddressBar();
// Opening a link in a tab that already shows the page changes only the fragment.
addEventListener('hashchange', () => adoptAddressBar() && link.reconnect());
// A hidden tab's retries are slowed to one a minute.
document.addEventListener('visibilitychange', () => link.status === 'offline' && link.reconnect());
Object.assign(window, { startWorkspaceTerminal });
ignoreSecondClicks();

link.changed.add((before) => layout.follow(before));
link.changed.add(noticeLostControl);
link.changed.add(updateNotifications);
others.changed.add(updateNotifications);
const wanted = takeWanted();
if (wanted !== undefined) layout.show(wanted);
link.start(resume);
// xterm.js measures its cells once, so the font must be there first.
await document.fonts.load(`1em ${FONT}`).catch(() => undefined);
mount(App, { target: document.body });
