export { PlainText, plainText, type PlainTextOptions } from './text/plain-text.js';
