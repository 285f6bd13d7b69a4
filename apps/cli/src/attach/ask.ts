import { Answers, ASK_ALL, type Profile } from './answers.js';

/** Only a terminal that is very far away, or is none, takes this long. Later answers still count, once they come. */
const ANSWER_MS = 300;

/**
 * Asks the terminal about itself before a session is started for it, since a program may ask as it starts. All input is
 * put back for `attach` to read, the answers too.
 */
export async function askTerminal(): Promise<Profile> {
  const { stdin, stdout } = process;
  const answers = new Answers();
  const input: Buffer[] = [];
  stdin.setRawMode(true);
  stdout.write(ASK_ALL);
  await new Promise<void>((resolve) => {
    const timer = setTimeout(finish, ANSWER_MS);
    function finish(): void {
      clearTimeout(timer);
      stdin.off('data', read).off('error', finish).pause();
      resolve();
    }
    function read(bytes: Buffer): void {
      input.push(bytes);
      answers.read(bytes.toString('latin1'));
      if (answers.areComplete) finish();
    }
    stdin.on('data', read).on('error', finish);
  });
  stdin.setRawMode(false);
  if (input.length > 0) stdin.unshift(Buffer.concat(input));
  return answers.profile;
}
