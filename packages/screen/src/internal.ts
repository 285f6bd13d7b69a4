export { resizeTerminal } from './emulator/resize.js';
export { modernKeys } from './keys/browser.js';
export { keyBytes } from './keys/names.js';
export { MODES_OFF } from './paint/modes.js';
export { Colors as ColorChanges, colorSequences, type ScreenColors } from './queries/colors.js';
export type { TerminalProfile } from './queries/features.js';
export type { LoggedSequence } from './queries/log.js';
export { QueryResponder } from './query-responder.js';
export {
  Screen,
  SCROLLBACK_LINES,
  type SavedScreen,
  type ScreenGoal,
  type ScreenModes,
  type ScreenOptions,
  type Snapshot,
} from './screen.js';
export type { ProgramStatus, Signal } from './stream/signals.js';
export { PlainText } from './text/plain-text.js';
export { TextConverter, type ConverterState, type TextChange } from './text/converter.js';
export { FinalText } from './text/final-text.js';
export { UnfoldedText } from './text/unfolded.js';
export type { Mark, PlacedMark, StreamMark } from './marks.js';
export { useCurrentWidths } from './unicode.js';
