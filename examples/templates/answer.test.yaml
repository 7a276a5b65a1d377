- name: everything fits
  arguments: &call
    question: Can I restore a project?
    today: 2026-03-02
    history:
      - { role: user, content: Who can delete projects? }
      - { role: assistant, content: Only owners (Roles). }
    documents:
      - { title: Deleting a project, text: A deleted project stays in the bin for 14 days. }
      - { title: Exports, text: An export's link works for 30 days. }
  budget: 500
  contains: [A good answer, Who can delete projects?, An export]

- name: a tight budget keeps the best document
  arguments: *call
  budget: 100
  contains: [stays in the bin, Can I restore a project?]
  excludes: [A good answer, Who can delete projects?, An export]
