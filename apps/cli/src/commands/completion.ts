import { Argument, type Command } from '@commander-js/extra-typings';
import { examples } from '../output/help.js';
import { print } from '../output/print.js';

const SHELLS = ['bash', 'zsh', 'fish'] as const;

/** `wholeProgram` has every command, whose definitions say what can be completed. */
export function addCompletion(program: Command, wholeProgram: () => Command): void {
  program
    .command('completion')
    .description('print the script that makes Tab complete commands, options and session names')
    .addArgument(new Argument('<shell>').choices(SHELLS))
    .addArgument(new Argument('[words...]', 'for the script itself, which asks what completes them'))
    .addHelpText(
      'after',
      examples({
        'eval "$(termyard completion bash)"': 'in ~/.bashrc',
        'eval "$(termyard completion zsh)"': 'in ~/.zshrc',
        'termyard completion fish | source': 'in ~/.config/fish/config.fish',
      }),
    )
    .action(async (shell, words) => {
      const { script, complete } = await import('../completion/complete.js');
      print(words.length === 0 ? script(shell) : await complete(shell, words, wholeProgram()));
    });
}
