import type { Job } from '@termyard/sessiond-client';

/** What lies over the terminals. */
export const overlays = $state<{
  dialog?: 'workspace' | 'share' | 'settings' | 'shortcuts' | undefined;
  /** The session whose closing waits for a yes, and what would end with it. */
  closing?: { id: string; createdAt: number; jobs: Job[] | undefined } | undefined;
  renamingId?: string | undefined;
  /** The session whose search bar is open. */
  searchingId?: string | undefined;
  /** The sidebar, at phone width. */
  drawer: boolean;
}>({ drawer: false });
