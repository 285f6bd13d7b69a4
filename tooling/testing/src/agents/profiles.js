// How each agent is pointed at the stand-in model and kept from calling its maker.
//   env, files   what its home needs, given the model's URL and the project's folder
//   turn         the arguments for one turn without its TUI
//   ready        a pattern for its TUI's screen, once it takes a prompt
//   approve      further arguments that let Termyard's tools and its own shell tool run unasked in that turn

const KEY = 'dummy-key-for-the-stand-in';

export const profiles = {
  claude: {
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
      ENABLE_TOOL_SEARCH: 'false',
    }),
    files: (_url, project) => ({
      '.claude.json': JSON.stringify({
        hasCompletedOnboarding: true,
        // It remembers a key by its last 20 characters.
        customApiKeyResponses: { approved: [KEY.slice(-20)], rejected: [] },
        projects: { [project]: { hasTrustDialogAccepted: true } },
      }),
      // Its TUI starts in auto mode, in which the maker's server approves calls. Here a person does.
      '.claude/settings.json': JSON.stringify({ permissions: { disableAutoMode: 'disable' } }),
    }),
    turn: ['-p', 'go'],
    ready: 'for shortcuts',
    approve: ['--allowedTools', 'mcp__termyard,Bash'],
  },

  codex: {
    env: () => ({ STAND_IN_KEY: KEY }),
    files: (url, project) => ({
      '.codex/config.toml': `model = "stand-in"
model_provider = "stand-in"
check_for_update_on_startup = false

[analytics]
enabled = false

[model_providers.stand-in]
name = "Stand-in"
base_url = "${url}/v1"
env_key = "STAND_IN_KEY"
wire_api = "responses"

[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`,
    }),
    turn: ['exec', '--skip-git-repo-check', 'go'],
    ready: 'stand-in default',
    approve: ['-c', 'mcp_servers.termyard.default_tools_approval_mode="approve"'],
  },

  gemini: {
    env: (url) => ({
      GOOGLE_GEMINI_BASE_URL: url,
      GEMINI_API_KEY: KEY,
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
    }),
    files: () => ({
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        // With a model named, it does not first ask another which one to use.
        model: { name: 'gemini-2.5-flash' },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
      }),
    }),
    turn: ['-p', 'go'],
    ready: 'Type your message',
    approve: ['--allowed-tools', 'mcp_termyard_*,run_shell_command'],
  },
};
