templates: cards
maxTemplates: 10
export: [claude, gemini, opencode, skills]
public:
  team: Payments
rules:
  declaration_unused: off
