import { loadConfig } from '@termyard/config';
import { FarMachine } from './far-machine.js';
import { Relay } from './relay.js';

/** The other machines of config.yaml, each with a relay of its own. A page chooses among them by name alone. */
export class Hosts {
  readonly #configFile: string;
  readonly #env: NodeJS.ProcessEnv | undefined;
  readonly #relays = new Map<string, Relay>();
  #commands: ReadonlyMap<string, string> = new Map();

  constructor(configFile: string, env: NodeJS.ProcessEnv | undefined) {
    this.#configFile = configFile;
    this.#env = env;
  }

  /** Reads the file again. */
  names(): string[] {
    try {
      this.#commands = loadConfig(this.#configFile).config.hosts;
    } catch {
      // A bad edit leaves the earlier ones in force. The daemon, which reads the same file, warns of it.
    }
    return [...this.#commands.keys()];
  }

  relayTo(name: string): Relay | undefined {
    if (!this.names().includes(name)) return undefined;
    const relay = this.#relays.get(name) ?? this.#newRelay(name);
    this.#relays.set(name, relay);
    return relay;
  }

  close(): void {
    for (const relay of this.#relays.values()) relay.close();
  }

  #newRelay(name: string): Relay {
    const machine = new FarMachine(this.#env);
    return new Relay(
      ({ readOnly }) => {
        const via = this.#commands.get(name);
        if (via === undefined) throw new Error(`${name} is no longer among the hosts.`);
        return Promise.resolve(machine.connect(via, readOnly));
      },
      // Every page is connected to this machine too, and is counted there.
      () => undefined,
    );
  }
}
