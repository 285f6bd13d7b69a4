import type { WindowLink } from './window-link.js';
import type { Tabs } from './tabs/tabs.js';

export interface Services {
  link: WindowLink;
  tabs: Tabs;
}
