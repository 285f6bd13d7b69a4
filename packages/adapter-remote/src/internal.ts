export { ShellTerminal, TerminalSet } from '@termyard/adapter-native/internal';
export {
  channelTerminal,
  type ByteChannel,
  type ByteListener,
  type ChannelOptions,
} from './channel-terminal.js';
