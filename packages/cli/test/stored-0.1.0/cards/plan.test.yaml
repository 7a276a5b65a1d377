- name: for a model
  arguments: { goal: "the move \nto Åland" }
  model: anthropic:claude-sonnet-4-5
