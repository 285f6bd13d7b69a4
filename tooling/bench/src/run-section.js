// One section, in a sandbox of its own. main.js starts this and prints what it sends back.
import { Sandbox } from '@termyard/testing/sandbox';
import { Report } from './report.js';

const { name, quick, peers } = JSON.parse(process.argv[2]);
const { default: measure } = await import(`./sections/${name}.js`);
const sandbox = new Sandbox();
const report = new Report();
sandbox.enter();
process.chdir(sandbox.home);

const title = await measure({ sandbox, report, quick, peers });
await sandbox.close();
process.send({ title, figures: report.figures, targets: report.targets }, () => process.exit(0));
