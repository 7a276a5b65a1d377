// How to start each agent for one prompt, with a dummy key, no telemetry and our own model server.

import { CUECARD, type Files, installed, type Outcome, type Sandbox } from "../support/sandbox.ts";
import {
  ANTHROPIC_MESSAGES,
  CHAT_COMPLETIONS,
  GEMINI_CONTENT,
  OPENAI_RESPONSES,
  type Protocol,
  serveModel,
} from "./model-server.ts";

/** What the user types: a command's name, and the rest of the line. */
export interface Call {
  command: string;
  typed?: string;
  /** Whether the agent is connected to `cuecard mcp`. */
  hasMcp?: boolean;
}

interface Launch {
  program: string;
  words: string[];
  variables: Record<string, string>;
  home: Files;
}

export interface Agent {
  protocol: Protocol;
  launch(call: Required<Call>, url: string): Launch;
}

export interface Exchange extends Outcome {
  /** What reached the model as the user's words. */
  texts: string[];
}

const KEY = "dummy-key";
const MCP_SERVER = { command: "node", args: [CUECARD, "mcp"] };

export const claude: Agent = {
  protocol: ANTHROPIC_MESSAGES,
  launch: ({ command, typed, hasMcp }, url) => ({
    program: installed(`@anthropic-ai/claude-code-linux-${process.arch}/claude`),
    words: [
      ...["-p", `/${command} ${typed}`.trim(), "--allowedTools", "Bash(echo:*)"],
      ...(hasMcp ? ["--mcp-config", JSON.stringify({ mcpServers: { cuecard: MCP_SERVER } })] : []),
    ],
    variables: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" },
    home: {},
  }),
};

export const gemini: Agent = {
  protocol: GEMINI_CONTENT,
  launch: ({ command, typed, hasMcp }, url) => ({
    program: installed(".bin/gemini"),
    words: ["-m", "gemini-2.5-flash", "-p", `/${command} ${typed}`.trim()],
    variables: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY },
    home: {
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" }, folderTrust: { enabled: false } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false },
        tools: { allowed: ["run_shell_command(echo)"] },
        mcpServers: hasMcp ? { cuecard: MCP_SERVER } : {},
      }),
    },
  }),
};

export const opencode: Agent = {
  protocol: CHAT_COMPLETIONS,
  launch: ({ command, typed, hasMcp }, url) => ({
    program: installed(`opencode-linux-${process.arch}/bin/opencode`),
    // It joins its words again, and quotes one that holds a space. With a title, it asks the model for none.
    words: ["run", "--title", "test", "--command", command, ...wordsOf(typed)],
    variables: {
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      npm_config_offline: "true",
    },
    home: {
      ".config/opencode/opencode.json": JSON.stringify({
        autoupdate: false,
        share: "disabled",
        model: "local/stand-in",
        provider: {
          local: {
            npm: "@ai-sdk/openai-compatible",
            options: { baseURL: `${url}/v1`, apiKey: KEY },
            models: { "stand-in": {} },
          },
        },
        mcp: hasMcp ? { cuecard: { type: "local", command: [MCP_SERVER.command, ...MCP_SERVER.args] } } : {},
      }),
    },
  }),
};

export const codex: Agent = {
  protocol: OPENAI_RESPONSES,
  launch: ({ command, typed, hasMcp }, url) => ({
    program: installed(".bin/codex"),
    words: ["exec", "--skip-git-repo-check", `$${command} ${typed}`.trim()],
    variables: { LOCAL_KEY: KEY },
    home: {
      ".codex/config.toml": [
        'model = "stand-in"',
        'model_provider = "local"',
        "check_for_update_on_startup = false",
        "analytics.enabled = false",
        `model_providers.local = { name = "local", base_url = "${url}/v1", wire_api = "responses", env_key = "LOCAL_KEY" }`,
        hasMcp ? `mcp_servers.cuecard = { command = "node", args = ${JSON.stringify(MCP_SERVER.args)} }` : "",
      ].join("\n"),
    },
  }),
};

export async function ask(agent: Agent, box: Sandbox, call: Call): Promise<Exchange> {
  const server = await serveModel(agent.protocol);
  try {
    const { program, words, variables, home } = agent.launch({ typed: "", hasMcp: false, ...call }, server.url);
    box.write(home, box.home);
    return { ...(await box.run(program, words, variables)), texts: server.texts };
  } finally {
    server.close();
  }
}

/** A typed line as a shell would hand it over. */
export function wordsOf(typed: string): string[] {
  return Array.from(typed.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);
}
