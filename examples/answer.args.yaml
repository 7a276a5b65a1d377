question: Can I restore a project that I deleted last week?
today: 2026-03-02
history:
  - { role: user, content: How do I invite a colleague? }
  - { role: assistant, content: "Open Settings, choose Members, and enter their address (Members)." }
  - { role: user, content: Can they delete projects? }
  - { role: assistant, content: Only if you make them an owner (Roles). }
documents:
  - title: Deleting a project
    text: A deleted project stays in the bin for 14 days. An owner can restore it from there, with its files and comments.
  - title: Roles
    text: Owners manage members, billing and the bin. Editors change files. Guests read and comment.
  - title: Exports
    text: An export holds every file of a project as a ZIP archive. Its link works for 30 days.
