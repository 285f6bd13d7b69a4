import type { WindowLink } from './window-link.js';
import type { RunStatus } from './run-status.js';
import type { Tabs } from './tabs/tabs.js';

export interface Services {
  link: WindowLink;
  tabs: Tabs;
  runStatus: RunStatus;
}
