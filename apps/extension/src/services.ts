import type { DaemonLink } from './daemon-link.js';
import type { Tabs } from './tabs/tabs.js';

export interface Services {
  link: DaemonLink;
  tabs: Tabs;
}
