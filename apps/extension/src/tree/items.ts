import type { HistoryEntry, SavedSessionInfo, SessionInfo } from '@termyard/sessiond-client';
import * as vscode from 'vscode';
import { oneLine } from '../plain-text.js';
import type { Control } from '../window-link.js';
import { describeResult, describeSaved, describeSession } from './describe.js';
import { outputUri } from './output-document.js';

const MAX_TOOLTIP_COMMAND_LENGTH = 2000;

function icon(name: string, color?: string): vscode.ThemeIcon {
  return new vscode.ThemeIcon(name, color === undefined ? undefined : new vscode.ThemeColor(color));
}

const RUNNING = icon('play-circle', 'charts.green');
const SUCCEEDED = icon('pass', 'charts.green');
const FAILED = icon('error', 'charts.red');
const STATES: Record<SessionInfo['state'], vscode.ThemeIcon> = {
  idle: icon('terminal'),
  running: RUNNING,
  'waiting-for-input': icon('keyboard'),
  exited: icon('circle-slash', 'disabledForeground'),
};

function sessionIcon({ state, attention, ending }: SessionInfo): vscode.ThemeIcon {
  if (ending?.how === 'failed') return FAILED;
  if (!attention) return STATES[state];
  if (attention.reason === 'failed') return FAILED;
  return attention.reason === 'finished' ? SUCCEEDED : icon('bell-dot', 'charts.yellow');
}

interface Place {
  cwd: string;
  where?: string | undefined;
}

function describePlace({ cwd, where }: Place): string {
  return where ? `${where} › ${cwd}` : cwd;
}

export function treeItem(label: string, more: Omit<vscode.TreeItem, 'label'>): vscode.TreeItem {
  return Object.assign(new vscode.TreeItem(label), more);
}

function row(session: Place & { id: string }, name: string, description: string): vscode.TreeItem {
  const { id } = session;
  return treeItem(name, {
    id,
    description,
    tooltip: `${id}\n${description}\n${describePlace(session)}`,
    collapsibleState: vscode.TreeItemCollapsibleState.Collapsed,
    command: { command: 'termyard.attach', title: 'Attach', arguments: [id] },
  });
}

export function sessionItem(session: SessionInfo, name: string, control: Control): vscode.TreeItem {
  const item = row(session, name, describeSession(session, control));
  return Object.assign(item, { iconPath: sessionIcon(session), contextValue: `session.${control}` });
}

export function savedItem(session: SavedSessionInfo, name: string): vscode.TreeItem {
  const item = row(session, name, describeSaved(session));
  return Object.assign(item, { iconPath: icon('history', 'disabledForeground'), contextValue: 'saved' });
}

export function commandItem(entry: HistoryEntry): vscode.TreeItem {
  const { id, text, status, exitCode, by, startedAt } = entry;
  const description = `${describeResult(entry)} · ${by}`;
  const time = new Date(startedAt).toLocaleString(vscode.env.language);
  const outcome = status === 'exited' && exitCode === 0 ? SUCCEEDED : FAILED;
  return treeItem(oneLine(text), {
    id,
    description,
    tooltip: `${text.slice(0, MAX_TOOLTIP_COMMAND_LENGTH)}\n${description}\n${describePlace(entry)}\n${time}`,
    iconPath: status === 'running' ? RUNNING : outcome,
    command: { command: 'vscode.open', title: 'Show Output', arguments: [outputUri(entry)] },
  });
}
