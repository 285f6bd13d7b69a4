import type { Command } from '@commander-js/extra-typings';
import { refuseVia } from '../connection.js';
import { examples } from '../output/help.js';

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description('try Termyard on this machine and your dotfiles, and say what to mend')
    .option('--json', 'print the findings as JSON')
    .addHelpText(
      'after',
      examples({
        'termyard doctor': 'changes nothing, and prints nothing private; exits with 1 if a check fails',
      }),
    )
    .action(async ({ json }, command) => {
      refuseVia(command);
      const { doctor } = await import('../doctor/doctor.js');
      await doctor({ json });
    });
}
