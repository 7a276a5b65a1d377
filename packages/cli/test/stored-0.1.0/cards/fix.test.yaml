- name: a test
  arguments: { test: "t1 " }
  contains: [Payments]
  excludes: TODO
  maxTokens: 50
- name: needs a test
  error: argument_missing
