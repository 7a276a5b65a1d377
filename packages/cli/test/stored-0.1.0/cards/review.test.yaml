- name: free text
  arguments: { $ARGUMENTS: [this, that] }
