export { MODES_OFF } from './paint/modes.js';
export type { ScreenColors } from './queries/colors.js';
export type { LoggedSequence } from './queries/log.js';
export { QueryResponder } from './query-responder.js';
export {
  Screen,
  SCROLLBACK_LINES,
  type SavedScreen,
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
